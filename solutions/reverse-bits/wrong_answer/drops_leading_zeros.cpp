// Stops at the highest set bit.

class Solution {
public:
    int reverseBits(int n) {
        int reversed = 0;
        for (; n > 0; n >>= 1) reversed = (reversed << 1) | (n & 1);
        return reversed;
    }
};
