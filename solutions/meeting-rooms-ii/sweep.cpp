// Idea: the rooms needed are the most meetings under way at once, so count them along the time line.
// Cost: O(n log n) time; O(n) memory.
// Subtle: starts and ends at one moment are netted, so a room passes straight from one meeting to the next.
#include <algorithm>
#include <map>
#include <vector>
using namespace std;

class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        map<int, int> change;
        for (const vector<int>& meeting : intervals) {
            ++change[meeting[0]];
            --change[meeting[1]];
        }
        int under_way = 0, most = 0;
        for (const auto& [time, by] : change) {
            under_way += by;
            most = max(most, under_way);
        }
        return most;
    }
};
