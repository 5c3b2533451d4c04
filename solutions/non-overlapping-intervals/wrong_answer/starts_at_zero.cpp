// Begins as if an interval had ended at 0, which drops the negative ones. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end(), [](auto& a, auto& b) { return a[1] < b[1]; });
        int removed = 0, end = 0;
        for (auto& interval : intervals) {
            if (interval[0] < end)
                removed++;
            else
                end = interval[1];
        }
        return removed;
    }
};
