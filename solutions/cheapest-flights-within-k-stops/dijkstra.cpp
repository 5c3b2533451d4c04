// Idea: take trips from a heap, cheapest first, and go on from a city only if no cheaper trip got there
// with as few flights.
// Cost: O(kE log(kE)) time and O(kE) memory at worst.
// Subtle: a dearer trip to a city still matters if it has fewer flights.
#include <climits>
#include <functional>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        vector<vector<pair<int, int>>> departures(n);
        for (const auto& flight : flights) departures[flight[0]].emplace_back(flight[1], flight[2]);
        using Trip = tuple<int, int, int>;  // price, flights taken, city
        priority_queue<Trip, vector<Trip>, greater<>> trips;
        trips.emplace(0, 0, src);
        vector<int> fewest(n, INT_MAX);
        while (!trips.empty()) {
            const auto [price, taken, city] = trips.top();
            trips.pop();
            if (city == dst) return price;
            if (taken > k || taken >= fewest[city]) continue;
            fewest[city] = taken;
            for (const auto& [next, fare] : departures[city]) trips.emplace(price + fare, taken + 1, next);
        }
        return -1;
    }
};
