// Idea: answer the queries in rising order, with the intervals that have begun in a heap by size.
// Cost: O(n log n + q log q) time; O(n + q) memory.
// Subtle: an interval that has ended may stay in the heap until it comes to the top.
#include <algorithm>
#include <functional>
#include <numeric>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals, vector<int>& queries) {
        ranges::sort(intervals);
        vector<int> order(queries.size());
        iota(order.begin(), order.end(), 0);
        ranges::sort(order, {}, [&](int i) { return queries[i]; });
        using SizeAndEnd = pair<int, int>;
        priority_queue<SizeAndEnd, vector<SizeAndEnd>, greater<>> begun;
        vector<int> sizes(queries.size(), -1);
        int next = 0;
        for (const int i : order) {
            for (; next < ssize(intervals) && intervals[next][0] <= queries[i]; ++next) {
                begun.emplace(intervals[next][1] - intervals[next][0] + 1, intervals[next][1]);
            }
            while (!begun.empty() && begun.top().second < queries[i]) begun.pop();
            if (!begun.empty()) sizes[i] = begun.top().first;
        }
        return sizes;
    }
};
