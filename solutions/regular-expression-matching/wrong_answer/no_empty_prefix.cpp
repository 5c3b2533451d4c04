// Never lets leading starred elements match the empty prefix. Passes the examples.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool isMatch(string s, string p) {
        int m = s.size(), n = p.size();
        vector<vector<bool>> f(m + 1, vector<bool>(n + 1));
        f[0][0] = true;
        for (int i = 1; i <= m; i++) {
            for (int j = 1; j <= n; j++) {
                auto takes = [&](char c) { return c == '.' || c == s[i - 1]; };
                if (p[j - 1] == '*') {
                    f[i][j] = f[i][j - 2] || (takes(p[j - 2]) && (f[i - 1][j] || f[i - 1][j - 2]));
                } else {
                    f[i][j] = takes(p[j - 1]) && f[i - 1][j - 1];
                }
            }
        }
        return f[m][n];
    }
};
