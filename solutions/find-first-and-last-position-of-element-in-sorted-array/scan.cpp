// Idea: note the first match and the latest in one pass.
// Cost: O(n) time; O(1) memory.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> searchRange(vector<int>& nums, int target) {
        int first = -1, last = -1;
        for (int i = 0; i < ssize(nums); ++i) {
            if (nums[i] != target) continue;
            if (first == -1) first = i;
            last = i;
        }
        return {first, last};
    }
};
