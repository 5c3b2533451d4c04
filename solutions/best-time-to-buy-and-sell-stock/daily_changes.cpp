// Idea: a trade gains the sum of a stretch of daily changes, so find the greatest such sum (Kadane).
// Cost: O(n) time; O(1) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int best = 0, ending_today = 0;
        for (int day = 1; day < ssize(prices); ++day) {
            ending_today = max(0, ending_today + prices[day] - prices[day - 1]);
            best = max(best, ending_today);
        }
        return best;
    }
};
