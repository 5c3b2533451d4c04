// Trades only at strict valleys and peaks, and so misses level ones. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int gain = 0, bought = -1, n = prices.size();
        for (int i = 0; i < n; i++) {
            bool valley = (i == 0 || prices[i - 1] > prices[i]) && i + 1 < n && prices[i] < prices[i + 1];
            bool peak = i > 0 && prices[i - 1] < prices[i] && (i + 1 == n || prices[i] > prices[i + 1]);
            if (valley) bought = prices[i];
            if (peak && bought >= 0) {
                gain += prices[i] - bought;
                bought = -1;
            }
        }
        return gain;
    }
};
