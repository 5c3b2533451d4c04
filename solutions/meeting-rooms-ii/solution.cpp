// Idea: in order of their starts, give each meeting the room that is free first, or else a new one.
// Cost: O(n log n) time; O(n) memory.
#include <algorithm>
#include <functional>
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        ranges::sort(intervals);
        priority_queue<int, vector<int>, greater<>> free_at;
        for (const vector<int>& meeting : intervals) {
            if (!free_at.empty() && free_at.top() <= meeting[0]) free_at.pop();
            free_at.push(meeting[1]);
        }
        return ssize(free_at);
    }
};
