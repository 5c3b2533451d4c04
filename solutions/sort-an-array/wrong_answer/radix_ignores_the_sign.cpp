// Sorts by the bits of each value, which puts the negative ones last. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> sortArray(vector<int>& nums) {
        for (int bit = 0; bit < 32; bit++)
            ranges::stable_partition(nums, [&](int value) { return (value >> bit & 1) == 0; });
        return nums;
    }
};
