// Idea: keep the best balance for each way to end a day: holding, having just sold, or free to buy.
// Cost: O(n) time; O(1) memory.
// Subtle: each of today's balances is made from yesterday's, or the cooldown is lost.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int holding = -prices[0], just_sold = 0, free_to_buy = 0;
        for (const int price : prices) {
            const int sold_today = holding + price;
            holding = max(holding, free_to_buy - price);
            free_to_buy = max(free_to_buy, just_sold);
            just_sold = sold_today;
        }
        return max(just_sold, free_to_buy);
    }
};
