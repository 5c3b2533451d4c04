// Lets the signal travel against a link.
#include <functional>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<pair<int, int>>> links(n + 1);
        for (const auto& link : times) {
            links[link[0]].emplace_back(link[1], link[2]);
            links[link[1]].emplace_back(link[0], link[2]);
        }
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> arrivals;
        arrivals.emplace(0, k);
        vector<bool> settled(n + 1);
        int reached = 0;
        while (!arrivals.empty()) {
            const auto [time, node] = arrivals.top();
            arrivals.pop();
            if (settled[node]) continue;
            settled[node] = true;
            if (++reached == n) return time;
            for (const auto& [next, delay] : links[node]) {
                if (!settled[next]) arrivals.emplace(time + delay, next);
            }
        }
        return -1;
    }
};
