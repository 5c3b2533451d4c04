// Idea: take the intervals from the smallest up. Each answers the waiting queries inside it, which then
// leave.
// Cost: O(n log n + (n + q) log q) time; O(q) memory.
#include <algorithm>
#include <set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals, vector<int>& queries) {
        ranges::sort(intervals, {}, [](const vector<int>& row) { return row[1] - row[0]; });
        set<pair<int, int>> waiting;
        for (int i = 0; i < ssize(queries); ++i) waiting.emplace(queries[i], i);
        vector<int> sizes(queries.size(), -1);
        for (const vector<int>& row : intervals) {
            auto query = waiting.lower_bound({row[0], 0});
            while (query != waiting.end() && query->first <= row[1]) {
                sizes[query->second] = row[1] - row[0] + 1;
                query = waiting.erase(query);
            }
        }
        return sizes;
    }
};
