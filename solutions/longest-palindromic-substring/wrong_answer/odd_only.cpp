// Grows palindromes from characters only, and never from the gaps between them.
#include <string>
using namespace std;

class Solution {
public:
    string longestPalindrome(string s) {
        int n = s.size(), start = 0, best = 1;
        for (int i = 0; i < n; i++) {
            for (int r = 1; i - r >= 0 && i + r < n && s[i - r] == s[i + r]; r++) {
                if (2 * r + 1 > best) best = 2 * r + 1, start = i - r;
            }
        }
        return s.substr(start, best);
    }
};
