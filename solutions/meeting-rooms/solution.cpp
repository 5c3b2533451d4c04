// Idea: in order of their starts, if any two meetings clash, then two neighbours do.
// Cost: O(n log n) time; O(log n) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool canAttendMeetings(vector<vector<int>>& intervals) {
        ranges::sort(intervals);
        for (int i = 1; i < ssize(intervals); ++i) {
            if (intervals[i][0] < intervals[i - 1][1]) return false;
        }
        return true;
    }
};
