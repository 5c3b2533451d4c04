// Idea: sorting makes equal values neighbours.
// Cost: O(n log n) time; O(log n) stack.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        ranges::sort(nums);
        return adjacent_find(nums.begin(), nums.end()) != nums.end();
    }
};
