// Idea: the position is the number of smaller values.
// Cost: O(n) time; O(1) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int searchInsert(vector<int>& nums, int target) {
        return ranges::count_if(nums, [&](int value) { return value < target; });
    }
};
