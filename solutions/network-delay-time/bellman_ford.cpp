// Idea: relax every link n - 1 times, which is as many links as a shortest path can have.
// Cost: O(VE) time; O(V) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        constexpr int never = 1'000'000;
        vector<int> arrival(n + 1, never);
        arrival[k] = 0;
        for (int round = 1; round < n; ++round) {
            for (const auto& link : times)
                arrival[link[1]] = min(arrival[link[1]], arrival[link[0]] + link[2]);
        }
        const int last = *max_element(arrival.begin() + 1, arrival.end());
        return last == never ? -1 : last;
    }
};
