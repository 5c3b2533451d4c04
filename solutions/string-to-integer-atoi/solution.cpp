// Idea: read the spaces, the sign and the digits in turn.
// Cost: O(n) time; O(1) memory.
// Subtle: 200 digits overflow any integer, so the magnitude is capped at every step.
#include <algorithm>
#include <cctype>
#include <climits>
#include <string>
using namespace std;

class Solution {
public:
    int myAtoi(string s) {
        size_t i = s.find_first_not_of(' ');
        if (i == string::npos) return 0;
        const bool negative = s[i] == '-';
        if (negative || s[i] == '+') ++i;
        const long long cap = negative ? -static_cast<long long>(INT_MIN) : INT_MAX;
        long long magnitude = 0;
        for (; i < s.size() && isdigit(s[i]); ++i) magnitude = min(cap, 10 * magnitude + (s[i] - '0'));
        return negative ? -magnitude : magnitude;
    }
};
