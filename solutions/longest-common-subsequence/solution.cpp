// Idea: two prefixes with equal last letters pair them; otherwise one of the two last letters is dropped.
// Cost: O(mn) time and memory.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int longestCommonSubsequence(const string& text1, const string& text2) {
        const int m = ssize(text1), n = ssize(text2);
        vector<vector<int>> common(m + 1, vector<int>(n + 1));
        for (int i = 1; i <= m; ++i) {
            for (int j = 1; j <= n; ++j) {
                if (text1[i - 1] == text2[j - 1]) {
                    common[i][j] = common[i - 1][j - 1] + 1;
                } else {
                    common[i][j] = max(common[i - 1][j], common[i][j - 1]);
                }
            }
        }
        return common[m][n];
    }
};
