// Finds the longest chain by trying every earlier interval before each one.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        int n = intervals.size(), most = 0;
        vector<int> chain(n, 1);
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < i; j++) {
                if (intervals[j][1] <= intervals[i][0]) chain[i] = max(chain[i], chain[j] + 1);
            }
            most = max(most, chain[i]);
        }
        return n - most;
    }
};
