// Tries only the room that was taken first, not the one that is free first.
#include <algorithm>
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        queue<int> ends;
        for (auto& meeting : intervals) {
            if (!ends.empty() && ends.front() <= meeting[0]) ends.pop();
            ends.push(meeting[1]);
        }
        return ends.size();
    }
};
