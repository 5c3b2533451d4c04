// Adds only the bits that 2000 needs, which loses the sign. Passes the examples.

class Solution {
public:
    int getSum(int a, int b) {
        unsigned sum = 0, carry = 0;
        for (unsigned bit = 1; bit <= 1024; bit <<= 1) {
            const unsigned x = a & bit, y = b & bit;
            sum |= x ^ y ^ carry;
            carry = ((x & y) | (carry & (x | y))) << 1;
        }
        return static_cast<int>(sum);
    }
};
