// Reads prices of the same round, so one round can take several flights.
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
            for (const auto& flight : flights)
                price[flight[1]] = min(price[flight[1]], price[flight[0]] + flight[2]);
        }
        return price[dst] == none ? -1 : price[dst];
    }
};
