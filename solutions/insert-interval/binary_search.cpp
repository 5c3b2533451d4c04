// Idea: starts and ends are both sorted, so two searches find the stretch that the new interval replaces.
// Cost: O(log n) to find it, and O(n) time and memory to build the answer.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals, vector<int>& newInterval) {
        const auto first =
            ranges::partition_point(intervals, [&](const auto& row) { return row[1] < newInterval[0]; });
        const auto last =
            ranges::partition_point(intervals, [&](const auto& row) { return row[0] <= newInterval[1]; });
        vector<int> joined = newInterval;
        if (first != last) joined = {min(joined[0], (*first)[0]), max(joined[1], (*(last - 1))[1])};
        intervals.insert(intervals.erase(first, last), joined);
        return intervals;
    }
};
