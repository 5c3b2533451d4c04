// For each query, scans the intervals from the smallest up until one holds it.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals, vector<int>& queries) {
        sort(intervals.begin(), intervals.end(), [](auto& a, auto& b) { return a[1] - a[0] < b[1] - b[0]; });
        vector<int> sizes(queries.size(), -1);
        for (int i = 0; i < (int)queries.size(); i++) {
            for (auto& row : intervals) {
                if (queries[i] < row[0] || row[1] < queries[i]) continue;
                sizes[i] = row[1] - row[0] + 1;
                break;
            }
        }
        return sizes;
    }
};
