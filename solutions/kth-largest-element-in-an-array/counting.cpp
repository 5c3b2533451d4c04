// Idea: the values span a small range, so count each one and walk down from the greatest.
// Cost: O(n + range) time; O(range) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        const auto [least, greatest] = ranges::minmax(nums);
        vector<int> copies(greatest - least + 1);
        for (const int value : nums) ++copies[value - least];
        int value = greatest;
        for (; k > copies[value - least]; --value) k -= copies[value - least];
        return value;
    }
};
