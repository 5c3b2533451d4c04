// Idea: take 32 bits off the low end of `n`, and push each onto the low end of the result.
// Cost: 32 steps; O(1) memory.
// Subtle: leading zeros count, so the loop goes on after `n` has become 0.
#include <cstdint>

class Solution {
public:
    int reverseBits(int n) {
        uint32_t reversed = 0;
        for (int i = 0; i < 32; ++i, n >>= 1) reversed = (reversed << 1) | (n & 1);
        return reversed;
    }
};
