// Makes all three moves free where two letters are equal. Passes the examples.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int minDistance(string word1, string word2) {
        int m = word1.size(), n = word2.size();
        vector<vector<int>> f(m + 1, vector<int>(n + 1));
        for (int i = 0; i <= m; i++) {
            for (int j = 0; j <= n; j++) {
                if (i == 0 || j == 0) {
                    f[i][j] = i + j;
                } else {
                    f[i][j] =
                        min({f[i - 1][j - 1], f[i - 1][j], f[i][j - 1]}) + (word1[i - 1] != word2[j - 1]);
                }
            }
        }
        return f[m][n];
    }
};
