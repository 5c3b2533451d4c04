// Takes meetings that are back to back for a clash. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool canAttendMeetings(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        for (int i = 1; i < (int)intervals.size(); i++) {
            if (intervals[i][0] <= intervals[i - 1][1]) return false;
        }
        return true;
    }
};
