// Idea: go through the characters with one state, whether the number has begun, and stay within 32 bits.
// Cost: O(n) time; O(1) memory.
// Subtle: a magnitude above INT_MAX gives a limit, which is right for the least value itself too.
#include <cctype>
#include <climits>
#include <string>
using namespace std;

class Solution {
public:
    int myAtoi(const string& s) {
        bool begun = false;
        int sign = 1, magnitude = 0;
        for (const char c : s) {
            if (isdigit(c)) {
                const int digit = c - '0';
                if (magnitude > (INT_MAX - digit) / 10) return sign > 0 ? INT_MAX : INT_MIN;
                magnitude = 10 * magnitude + digit;
            } else if (!begun && (c == '+' || c == '-')) {
                sign = c == '-' ? -1 : 1;
            } else if (begun || c != ' ') {
                break;
            }
            begun = c != ' ';
        }
        return sign * magnitude;
    }
};
