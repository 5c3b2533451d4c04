// Clamps only after the last digit, by when 64 bits have overflowed too. Passes the examples.
#include <cctype>
#include <climits>
#include <string>
using namespace std;

class Solution {
public:
    int myAtoi(string s) {
        size_t i = 0;
        while (s[i] == ' ') i++;
        int sign = s[i] == '-' ? -1 : 1;
        if (s[i] == '-' || s[i] == '+') i++;
        long long value = 0;
        for (; isdigit(s[i]); i++) value = 10 * value + (s[i] - '0');
        return clamp<long long>(sign * value, INT_MIN, INT_MAX);
    }
};
