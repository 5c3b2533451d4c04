// Idea: on each day either wait or trade, where a sale jumps two days ahead; remember each state.
// Cost: O(n) time and memory.
#include <algorithm>
#include <array>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        known.assign(prices.size(), {-1, -1});
        return from(0, false, prices);
    }

private:
    vector<array<int, 2>> known;

    int from(int day, bool holding, const vector<int>& prices) {
        if (day >= ssize(prices)) return 0;
        int& best = known[day][holding];
        if (best < 0) {
            const int trade = holding ? from(day + 2, false, prices) + prices[day]
                                      : from(day + 1, true, prices) - prices[day];
            best = max(trade, from(day + 1, holding, prices));
        }
        return best;
    }
};
