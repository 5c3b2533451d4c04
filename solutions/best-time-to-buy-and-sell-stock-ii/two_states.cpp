// Idea: track the best balance at the end of each day, with a share in hand and without one.
// Cost: O(n) time; O(1) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int without_share = 0, with_share = -prices[0];
        for (const int price : prices) {
            without_share = max(without_share, with_share + price);
            with_share = max(with_share, without_share - price);
        }
        return without_share;
    }
};
