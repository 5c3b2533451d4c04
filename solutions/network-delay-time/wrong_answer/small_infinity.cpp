// Takes 6,000, the most links, for a time that no path reaches. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        constexpr int never = 6000;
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
