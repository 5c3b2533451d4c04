// Idea: close in from both ends, stepping over whatever is neither a letter nor a digit.
// Cost: O(n) time; O(1) memory.
#include <cctype>
#include <string>
using namespace std;

class Solution {
public:
    bool isPalindrome(string s) {
        int left = 0, right = ssize(s) - 1;
        while (left < right) {
            if (!isalnum(s[left])) {
                ++left;
            } else if (!isalnum(s[right])) {
                --right;
            } else {
                if (tolower(s[left]) != tolower(s[right])) return false;
                ++left;
                --right;
            }
        }
        return true;
    }
};
