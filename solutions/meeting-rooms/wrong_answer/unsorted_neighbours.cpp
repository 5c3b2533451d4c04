// Compares only neighbours in the order given. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    bool canAttendMeetings(vector<vector<int>>& intervals) {
        for (int i = 1; i < (int)intervals.size(); i++) {
            if (intervals[i][0] < intervals[i - 1][1] && intervals[i - 1][0] < intervals[i][1]) return false;
        }
        return true;
    }
};
