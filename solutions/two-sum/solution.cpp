// Idea: walk once, and look each value's partner up among the values before it.
// Cost: O(n) expected time; O(n) memory.
// Subtle: look before inserting, or half of the target pairs with itself.
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> index_of;
        for (int i = 0; i < ssize(nums); ++i) {
            const auto partner = index_of.find(target - nums[i]);
            if (partner != index_of.end()) return {partner->second, i};
            index_of[nums[i]] = i;
        }
        return {};
    }
};
