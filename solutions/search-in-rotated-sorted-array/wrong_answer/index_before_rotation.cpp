// Sorts first, and so returns the index from before the rotation.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int search(vector<int>& nums, int target) {
        ranges::sort(nums);
        auto found = ranges::lower_bound(nums, target);
        return found != nums.end() && *found == target ? found - nums.begin() : -1;
    }
};
