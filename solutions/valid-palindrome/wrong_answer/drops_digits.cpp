// Keeps only the letters. Passes the examples.
#include <cctype>
#include <string>
using namespace std;

class Solution {
public:
    bool isPalindrome(string s) {
        string kept;
        for (char c : s) {
            if (isalpha(c)) kept += tolower(c);
        }
        return kept == string(kept.rbegin(), kept.rend());
    }
};
