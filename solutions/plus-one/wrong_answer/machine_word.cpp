// Converts the digits to a 64-bit number. Passes the examples.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> plusOne(vector<int>& digits) {
        unsigned long long number = 0;
        for (int digit : digits) number = 10 * number + digit;
        vector<int> next;
        for (char c : to_string(number + 1)) next.push_back(c - '0');
        return next;
    }
};
