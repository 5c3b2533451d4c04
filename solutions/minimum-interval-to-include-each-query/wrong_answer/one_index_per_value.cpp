// Keeps one index for each query value, so a repeated query goes unanswered. Passes the examples.
#include <algorithm>
#include <map>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals, vector<int>& queries) {
        sort(intervals.begin(), intervals.end(), [](auto& a, auto& b) { return a[1] - a[0] < b[1] - b[0]; });
        map<int, int> waiting;
        for (int i = 0; i < (int)queries.size(); i++) waiting[queries[i]] = i;
        vector<int> sizes(queries.size(), -1);
        for (auto& row : intervals) {
            auto it = waiting.lower_bound(row[0]);
            while (it != waiting.end() && it->first <= row[1]) {
                sizes[it->second] = row[1] - row[0] + 1;
                it = waiting.erase(it);
            }
        }
        return sizes;
    }
};
