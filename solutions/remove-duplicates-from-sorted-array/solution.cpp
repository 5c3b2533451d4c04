// Idea: keep a prefix of distinct values, and extend it with each value that differs from its last.
// Cost: O(n) time; O(1) memory.
#include <vector>
using namespace std;

class Solution {
public:
    int removeDuplicates(vector<int>& nums) {
        int kept = 1;
        for (int i = 1; i < ssize(nums); ++i) {
            if (nums[i] != nums[kept - 1]) nums[kept++] = nums[i];
        }
        return kept;
    }
};
