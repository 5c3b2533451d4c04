// Idea: in order of their starts, either drop an interval, or keep it and go on from the first that follows
// it.
// Cost: O(n log n) time; O(n) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        ranges::sort(intervals);
        const int n = ssize(intervals);
        vector<int> most_kept(n + 1);
        for (int i = n - 1; i >= 0; --i) {
            const auto next =
                ranges::partition_point(intervals, [&](const auto& row) { return row[0] < intervals[i][1]; });
            most_kept[i] = max(most_kept[i + 1], 1 + most_kept[next - intervals.begin()]);
        }
        return n - most_kept[0];
    }
};
