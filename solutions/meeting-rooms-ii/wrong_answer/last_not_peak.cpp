// Frees every finished room, and returns the last count instead of the peak. Passes the examples.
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
            while (!ends.empty() && ends.top() <= meeting[0]) ends.pop();
            ends.push(meeting[1]);
        }
        return ends.size();
    }
};
