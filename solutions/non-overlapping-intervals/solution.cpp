// Idea: of the intervals that still fit, keep the one that ends first, which leaves the most room.
// Cost: O(n log n) time; O(log n) memory.
#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        ranges::sort(intervals, {}, [](const vector<int>& interval) { return interval[1]; });
        int removed = 0, kept_end = INT_MIN;
        for (const vector<int>& interval : intervals) {
            if (interval[0] < kept_end) {
                ++removed;
            } else {
                kept_end = interval[1];
            }
        }
        return removed;
    }
};
