// Idea: search breadth-first, but queue a node again whenever the signal reaches it sooner.
// Cost: O(VE) time at worst; O(V + E) memory.
// Subtle: only a strictly better time counts, or a cycle that takes no time never ends.
#include <algorithm>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        constexpr int never = 1'000'000;
        vector<vector<pair<int, int>>> links(n + 1);
        for (const auto& link : times) links[link[0]].emplace_back(link[1], link[2]);
        vector<int> arrival(n + 1, never);
        arrival[k] = 0;
        queue<int> improved;
        for (improved.push(k); !improved.empty(); improved.pop()) {
            const int node = improved.front();
            for (const auto& [next, delay] : links[node]) {
                if (arrival[node] + delay >= arrival[next]) continue;
                arrival[next] = arrival[node] + delay;
                improved.push(next);
            }
        }
        const int last = *max_element(arrival.begin() + 1, arrival.end());
        return last == never ? -1 : last;
    }
};
