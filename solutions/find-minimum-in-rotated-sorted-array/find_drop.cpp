// Idea: the least value follows the only drop, or comes first if there is none.
// Cost: O(n) time; O(1) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int findMin(vector<int>& nums) {
        const auto drop = ranges::is_sorted_until(nums);
        return drop == nums.end() ? nums.front() : *drop;
    }
};
