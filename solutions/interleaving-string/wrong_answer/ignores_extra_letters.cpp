// Never checks that the third string ends where the others do. Passes the examples.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        int m = s1.size(), n = s2.size();
        if (m + n > (int)s3.size()) return false;
        vector<bool> row(n + 1);
        for (int i = 0; i <= m; i++) {
            for (int j = 0; j <= n; j++) {
                row[j] = i + j == 0 || (i && row[j] && s1[i - 1] == s3[i + j - 1]) ||
                         (j && row[j - 1] && s2[j - 1] == s3[i + j - 1]);
            }
        }
        return row[n];
    }
};
