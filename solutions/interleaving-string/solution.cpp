// Idea: prefixes of lengths i and j make the first i + j letters if the last of those ends one of them.
// Cost: O(mn) time and memory.
// Subtle: the lengths must add up before anything is indexed.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool isInterleave(const string& s1, const string& s2, const string& s3) {
        const int m = ssize(s1), n = ssize(s2);
        if (m + n != ssize(s3)) return false;
        vector<vector<bool>> makes(m + 1, vector<bool>(n + 1));
        for (int i = 0; i <= m; ++i) {
            for (int j = 0; j <= n; ++j) {
                const bool by_first = i > 0 && makes[i - 1][j] && s1[i - 1] == s3[i + j - 1];
                const bool by_second = j > 0 && makes[i][j - 1] && s2[j - 1] == s3[i + j - 1];
                makes[i][j] = i + j == 0 || by_first || by_second;
            }
        }
        return makes[m][n];
    }
};
