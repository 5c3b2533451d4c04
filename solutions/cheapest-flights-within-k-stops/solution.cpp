// Idea: Bellman-Ford: after i rounds, each city has its least price with at most i flights.
// Cost: O(k(V + E)) time; O(V) memory.
// Subtle: a round reads the prices of the round before, or it could chain several flights.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        constexpr int none = 1'000'000'000;
        vector<int> price(n, none);
        price[src] = 0;
        for (int round = 0; round <= k; ++round) {
            const vector<int> before = price;
            for (const auto& flight : flights)
                price[flight[1]] = min(price[flight[1]], before[flight[0]] + flight[2]);
        }
        return price[dst] == none ? -1 : price[dst];
    }
};
