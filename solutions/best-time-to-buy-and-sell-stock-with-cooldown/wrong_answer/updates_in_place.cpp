// Buys with a balance that already includes yesterday's sale, so there is no cooldown.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int holding = -prices[0], sold = 0, rest = 0;
        for (int price : prices) {
            rest = max(rest, sold);
            sold = holding + price;
            holding = max(holding, rest - price);
        }
        return max(sold, rest);
    }
};
