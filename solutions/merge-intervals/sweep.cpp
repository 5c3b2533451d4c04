// Idea: count the open intervals along the line. A merged one ends wherever the count returns to zero.
// Cost: O(n log n) time; O(n) memory.
// Subtle: starts and ends at one point are netted, which joins intervals that touch and keeps single points.
#include <map>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> merge(vector<vector<int>>& intervals) {
        map<int, int> change;
        for (const vector<int>& interval : intervals) {
            ++change[interval[0]];
            --change[interval[1]];
        }
        vector<vector<int>> merged;
        int open = 0, start = 0;
        for (const auto& [point, by] : change) {
            if (open == 0) start = point;
            open += by;
            if (open == 0) merged.push_back({start, point});
        }
        return merged;
    }
};
