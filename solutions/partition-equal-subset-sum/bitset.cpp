// Idea: keep the possible sums as bits, so that one shift adds an element to all of them.
// Cost: O(n * total / 64) time; O(total) bits of memory.
#include <bitset>
#include <vector>
using namespace std;

class Solution {
public:
    bool canPartition(vector<int>& nums) {
        constexpr int largest_half = 200 * 100 / 2;
        bitset<largest_half + 1> sums = 1;
        int total = 0;
        for (const int value : nums) {
            sums |= sums << value;
            total += value;
        }
        return total % 2 == 0 && sums[total / 2];
    }
};
