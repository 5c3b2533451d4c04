// Idea: put the values in a set, and count upwards only from those that start a run.
// Cost: O(n) expected time; O(n) memory.
// Subtle: go through the set and not the array, or each copy of a start walks its run again.
#include <algorithm>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        const unordered_set<int> values(nums.begin(), nums.end());
        int best = 0;
        for (const int start : values) {
            if (values.contains(start - 1)) continue;
            int end = start + 1;
            while (values.contains(end)) ++end;
            best = max(best, end - start);
        }
        return best;
    }
};
