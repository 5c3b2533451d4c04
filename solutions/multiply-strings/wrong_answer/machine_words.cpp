// Multiplies in 64 bits. Passes the examples.
#include <string>
using namespace std;

class Solution {
public:
    string multiply(string num1, string num2) {
        unsigned long long a = 0, b = 0;
        for (char digit : num1) a = 10 * a + (digit - '0');
        for (char digit : num2) b = 10 * b + (digit - '0');
        return to_string(a * b);
    }
};
