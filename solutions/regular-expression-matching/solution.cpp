// Idea: tabulate which suffixes match: a starred element is skipped, or takes one letter and stays.
// Cost: O(mn) time and memory.
// Subtle: the empty suffix of `s` still matches a pattern in which everything is starred.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool isMatch(const string& s, const string& p) {
        const int m = ssize(s), n = ssize(p);
        vector<vector<bool>> match(m + 1, vector<bool>(n + 1));
        match[m][n] = true;
        for (int i = m; i >= 0; --i) {
            for (int j = n - 1; j >= 0; --j) {
                const bool takes = i < m && (p[j] == s[i] || p[j] == '.');
                if (j + 1 < n && p[j + 1] == '*') {
                    match[i][j] = match[i][j + 2] || (takes && match[i + 1][j]);
                } else {
                    match[i][j] = takes && match[i + 1][j + 1];
                }
            }
        }
        return match[0][0];
    }
};
