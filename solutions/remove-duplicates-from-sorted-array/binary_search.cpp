// Idea: keep the first value of a run, and jump to the next run by binary search.
// Cost: O(k log n) time for k distinct values; O(1) memory.
// Subtle: writes stay at or before the current run, so the part that is searched is still sorted.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int removeDuplicates(vector<int>& nums) {
        int kept = 0;
        for (auto run = nums.begin(); run != nums.end();) {
            const int value = *run;
            run = upper_bound(run, nums.end(), value);
            nums[kept++] = value;
        }
        return kept;
    }
};
