// Idea: add bit by bit; there is a carry where at least two of the three bits are set.
// Cost: 32 steps; O(1) memory.

class Solution {
public:
    int getSum(int a, int b) {
        unsigned sum = 0, carry = 0;
        for (unsigned bit = 1; bit != 0; bit <<= 1) {
            const unsigned x = a & bit, y = b & bit;
            sum |= x ^ y ^ carry;
            carry = ((x & y) | (carry & (x | y))) << 1;
        }
        return static_cast<int>(sum);
    }
};
