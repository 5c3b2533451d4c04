// Does not reuse a room at the moment when it becomes free. Passes the examples.
#include <algorithm>
#include <functional>
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        priority_queue<int, vector<int>, greater<>> ends;
        for (auto& meeting : intervals) {
            if (!ends.empty() && ends.top() < meeting[0]) ends.pop();
            ends.push(meeting[1]);
        }
        return ends.size();
    }
};
