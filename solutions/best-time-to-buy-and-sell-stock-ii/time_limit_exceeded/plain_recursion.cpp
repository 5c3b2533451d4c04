// Tries trading and waiting on every day, and remembers nothing.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) { return best(prices, 0, false); }

private:
    int best(const vector<int>& prices, int day, bool holding) {
        if (day == (int)prices.size()) return 0;
        int trade = (holding ? prices[day] : -prices[day]) + best(prices, day + 1, !holding);
        return max(trade, best(prices, day + 1, holding));
    }
};
