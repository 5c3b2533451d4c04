// Fills the map first and never compares the indices, so half of the target pairs with itself.
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> at;
        for (int i = 0; i < (int)nums.size(); i++) at[nums[i]] = i;
        for (int i = 0; i < (int)nums.size(); i++) {
            if (at.count(target - nums[i])) return {i, at[target - nums[i]]};
        }
        return {};
    }
};
