// Idea: keep the letters and digits, in lower case, and compare them with their reverse.
// Cost: O(n) time; O(n) memory.
#include <algorithm>
#include <cctype>
#include <string>
using namespace std;

class Solution {
public:
    bool isPalindrome(const string& s) {
        string kept;
        for (const unsigned char c : s) {
            if (isalnum(c)) kept += static_cast<char>(tolower(c));
        }
        return equal(kept.begin(), kept.end(), kept.rbegin());
    }
};
