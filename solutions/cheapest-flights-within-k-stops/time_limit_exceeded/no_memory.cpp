// Tries every trip.
#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        departures.assign(n, {});
        for (const auto& flight : flights) departures[flight[0]].emplace_back(flight[1], flight[2]);
        const int price = cheapest(src, dst, k + 1);
        return price == none ? -1 : price;
    }

private:
    static constexpr int none = 1'000'000'000;
    vector<vector<pair<int, int>>> departures;

    int cheapest(int city, int dst, int left) {
        if (city == dst) return 0;
        if (left == 0) return none;
        int best = none;
        for (const auto& [next, fare] : departures[city])
            best = min(best, fare + cheapest(next, dst, left - 1));
        return best;
    }
};
