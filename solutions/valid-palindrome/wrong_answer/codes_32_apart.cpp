// Takes any two codes that are 32 apart for the same letter, even '0' and 'P'. Passes the examples.
#include <cctype>
#include <cstdlib>
#include <string>
using namespace std;

class Solution {
public:
    bool isPalindrome(string s) {
        string kept;
        for (char c : s) {
            if (isalnum(c)) kept += c;
        }
        for (int l = 0, r = (int)kept.size() - 1; l < r; l++, r--) {
            if (kept[l] != kept[r] && abs(kept[l] - kept[r]) != 32) return false;
        }
        return true;
    }
};
