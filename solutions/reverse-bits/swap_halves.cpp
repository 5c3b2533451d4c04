// Idea: swap the two halves, then the halves of each half, and so on down to single bits.
// Cost: Five steps; O(1) memory.
// Subtle: the type is unsigned, so that a right shift brings in zeros.
#include <cstdint>

class Solution {
public:
    uint32_t reverseBits(uint32_t n) {
        n = (n >> 16) | (n << 16);
        n = ((n >> 8) & 0x00ff00ff) | ((n & 0x00ff00ff) << 8);
        n = ((n >> 4) & 0x0f0f0f0f) | ((n & 0x0f0f0f0f) << 4);
        n = ((n >> 2) & 0x33333333) | ((n & 0x33333333) << 2);
        return ((n >> 1) & 0x55555555) | ((n & 0x55555555) << 1);
    }
};
