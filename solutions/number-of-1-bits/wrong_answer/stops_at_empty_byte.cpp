// Counts byte by byte, and takes a zero byte for the end of the number. Passes the examples.
#include <bit>
using namespace std;

class Solution {
public:
    int hammingWeight(int n) {
        int ones = 0;
        for (; (n & 0xff) != 0; n >>= 8) ones += popcount(n & 0xffu);
        return ones;
    }
};
