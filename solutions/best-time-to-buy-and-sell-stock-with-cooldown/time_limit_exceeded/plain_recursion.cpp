// Tries trading and waiting on every day, and remembers nothing.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) { return from(0, false, prices); }

private:
    int from(int i, bool holding, vector<int>& prices) {
        if (i >= (int)prices.size()) return 0;
        int trade = holding ? from(i + 2, false, prices) + prices[i] : from(i + 1, true, prices) - prices[i];
        return max(trade, from(i + 1, holding, prices));
    }
};
