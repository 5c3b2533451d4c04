// Idea: own the share over every night on which its price rises, and over no other.
// Cost: O(n) time; O(1) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int gain = 0;
        for (int day = 1; day < ssize(prices); ++day) gain += max(0, prices[day] - prices[day - 1]);
        return gain;
    }
};
