// Takes a lowest price of 0 for no price yet. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int best = 0, lowest = 0;
        for (int price : prices) {
            if (lowest == 0 || price < lowest) lowest = price;
            best = max(best, price - lowest);
        }
        return best;
    }
};
