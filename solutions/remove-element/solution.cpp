// Idea: copy each element that stays to the end of a growing prefix.
// Cost: O(n) time; O(1) memory.
#include <vector>
using namespace std;

class Solution {
public:
    int removeElement(vector<int>& nums, int val) {
        int kept = 0;
        for (const int value : nums) {
            if (value != val) nums[kept++] = value;
        }
        return kept;
    }
};
