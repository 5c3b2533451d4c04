// Idea: in sorted order the majority covers the middle, so it is the median.
// Cost: O(n) expected time; O(1) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int majorityElement(vector<int>& nums) {
        const auto middle = nums.begin() + ssize(nums) / 2;
        nth_element(nums.begin(), middle, nums.end());
        return *middle;
    }
};
