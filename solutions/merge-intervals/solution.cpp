// Idea: in order of their starts, an interval either extends the last merged one or begins a new one.
// Cost: O(n log n) time; O(n) memory for the answer.
// Subtle: an interval may lie inside the last one, so the end takes the maximum.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> merge(vector<vector<int>>& intervals) {
        ranges::sort(intervals);
        vector<vector<int>> merged;
        for (const vector<int>& interval : intervals) {
            if (merged.empty() || merged.back()[1] < interval[0]) {
                merged.push_back(interval);
            } else {
                merged.back()[1] = max(merged.back()[1], interval[1]);
            }
        }
        return merged;
    }
};
