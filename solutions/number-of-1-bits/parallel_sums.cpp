// Idea: add neighbouring bits in pairs, the pairs in fours and the fours in bytes; a product sums the bytes.
// Cost: O(1) time and memory.
// Subtle: the product is meant to wrap around, so the type is unsigned.
#include <cstdint>

class Solution {
public:
    int hammingWeight(uint32_t n) {
        n = (n & 0x55555555) + ((n >> 1) & 0x55555555);
        n = (n & 0x33333333) + ((n >> 2) & 0x33333333);
        n = (n & 0x0f0f0f0f) + ((n >> 4) & 0x0f0f0f0f);
        return (n * 0x01010101) >> 24;
    }
};
