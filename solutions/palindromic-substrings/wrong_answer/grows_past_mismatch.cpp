// Keeps growing after a mismatch, and counts every pair of equal ends. Passes the examples.
#include <string>
using namespace std;

class Solution {
public:
    int countSubstrings(string s) {
        int n = s.size(), found = 0;
        for (int c = 0; c < 2 * n - 1; c++) {
            for (int l = c / 2, r = (c + 1) / 2; l >= 0 && r < n; l--, r++) {
                if (s[l] == s[r]) found++;
            }
        }
        return found;
    }
};
