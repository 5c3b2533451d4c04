// Idea: book the meetings one by one in an ordered map. Of those that end after a new one starts, the first
// must start after it ends.
// Cost: O(n log n) time; O(n) memory.
#include <map>
#include <vector>
using namespace std;

class Solution {
public:
    bool canAttendMeetings(vector<vector<int>>& intervals) {
        map<int, int> start_by_end;
        for (const vector<int>& meeting : intervals) {
            const auto next = start_by_end.upper_bound(meeting[0]);
            if (next != start_by_end.end() && next->second < meeting[1]) return false;
            start_by_end[meeting[1]] = meeting[0];
        }
        return true;
    }
};
