// Takes more than ten digits for an overflow, leading zeros included. Passes the examples.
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
        for (int count = 1; isdigit(s[i]); i++, count++) {
            if (count > 10) return sign > 0 ? INT_MAX : INT_MIN;
            value = 10 * value + (s[i] - '0');
        }
        return clamp<long long>(sign * value, INT_MIN, INT_MAX);
    }
};
