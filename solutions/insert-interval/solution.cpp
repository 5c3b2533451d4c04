// Idea: copy the intervals that end before the new one, absorb those that meet it, and copy the rest.
// Cost: O(n) time; O(n) memory for the answer.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals, vector<int>& newInterval) {
        const int n = ssize(intervals);
        vector<vector<int>> result;
        int i = 0, start = newInterval[0], end = newInterval[1];
        for (; i < n && intervals[i][1] < start; ++i) result.push_back(intervals[i]);
        for (; i < n && intervals[i][0] <= end; ++i) {
            start = min(start, intervals[i][0]);
            end = max(end, intervals[i][1]);
        }
        result.push_back({start, end});
        result.insert(result.end(), intervals.begin() + i, intervals.end());
        return result;
    }
};
