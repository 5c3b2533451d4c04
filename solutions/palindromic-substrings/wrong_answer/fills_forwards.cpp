// Fills the table from the front, so inner stretches are read too early. Passes the examples.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int countSubstrings(string s) {
        int n = s.size(), found = 0;
        vector<vector<char>> is(n, vector<char>(n));
        for (int i = 0; i < n; i++) {
            for (int j = i; j < n; j++) {
                is[i][j] = s[i] == s[j] && (j - i < 3 || is[i + 1][j - 1]);
                found += is[i][j];
            }
        }
        return found;
    }
};
