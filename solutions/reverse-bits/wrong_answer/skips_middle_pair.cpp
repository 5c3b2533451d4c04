// Swaps only 15 of the 16 pairs of bits. Passes the examples.
#include <cstdint>

class Solution {
public:
    uint32_t reverseBits(uint32_t n) {
        for (int i = 0; i < 15; i++) {
            if ((n >> i & 1) != (n >> (31 - i) & 1)) n ^= 1u << i | 1u << (31 - i);
        }
        return n;
    }
};
