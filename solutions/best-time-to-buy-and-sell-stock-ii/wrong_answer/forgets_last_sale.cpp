// Sells only before a fall, so a rise that lasts to the end is lost.
#include <vector>
using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int gain = 0, bought = prices[0];
        for (int i = 1; i < (int)prices.size(); i++) {
            if (prices[i] < prices[i - 1]) {
                gain += prices[i - 1] - bought;
                bought = prices[i];
            }
        }
        return gain;
    }
};
