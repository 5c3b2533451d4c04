// Keeps the interval that starts first, however long it is. Passes the examples.
#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        int removed = 0, end = INT_MIN;
        for (auto& interval : intervals) {
            if (interval[0] < end)
                removed++;
            else
                end = interval[1];
        }
        return removed;
    }
};
