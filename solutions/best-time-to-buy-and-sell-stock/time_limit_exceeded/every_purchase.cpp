// Copies and searches all later days for each day of purchase.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int best = 0;
        for (int day = 0; day < (int)prices.size(); day++) {
            vector<int> later(prices.begin() + day, prices.end());
            best = max(best, *max_element(later.begin(), later.end()) - prices[day]);
        }
        return best;
    }
};
