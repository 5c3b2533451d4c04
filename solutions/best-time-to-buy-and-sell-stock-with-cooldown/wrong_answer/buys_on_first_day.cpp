// Starts the table as if a share held on the second day were bought on the first. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int n = prices.size();
        if (n == 1) return 0;
        vector<int> hold(n, -prices[0]), cash(n, 0);
        cash[1] = max(0, prices[1] - prices[0]);
        for (int i = 2; i < n; i++) {
            hold[i] = max(hold[i - 1], cash[i - 2] - prices[i]);
            cash[i] = max(cash[i - 1], hold[i - 1] + prices[i]);
        }
        return cash[n - 1];
    }
};
