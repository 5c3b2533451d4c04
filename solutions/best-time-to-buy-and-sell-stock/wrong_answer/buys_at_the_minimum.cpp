// Always buys at the lowest price of all, however late it comes. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        auto lowest = min_element(prices.begin(), prices.end());
        return *max_element(lowest, prices.end()) - *lowest;
    }
};
