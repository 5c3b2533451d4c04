// Idea: search breadth-first for k + 1 levels, keeping the cities whose price fell in the last one.
// Cost: O(kE log V) time; O(V + E) memory.
// Subtle: a level carries its own prices, since the best ones may already count one flight more.
#include <climits>
#include <map>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        vector<vector<pair<int, int>>> departures(n);
        for (const auto& flight : flights) departures[flight[0]].emplace_back(flight[1], flight[2]);
        vector<int> best(n, INT_MAX);
        best[src] = 0;
        map<int, int> level{{src, 0}};
        for (int stops = 0; stops <= k; ++stops) {
            map<int, int> next_level;
            for (const auto& [city, price] : level) {
                for (const auto& [next, fare] : departures[city]) {
                    if (price + fare < best[next]) next_level[next] = best[next] = price + fare;
                }
            }
            level.swap(next_level);
        }
        return best[dst] == INT_MAX ? -1 : best[dst];
    }
};
