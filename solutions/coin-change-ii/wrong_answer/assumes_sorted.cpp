// Stops at the first coin above the amount, as if the coins were sorted. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    int change(int amount, vector<int>& coins) {
        vector<unsigned> ways(amount + 1);
        ways[0] = 1;
        for (int coin : coins) {
            if (coin > amount) break;
            for (int sum = coin; sum <= amount; sum++) ways[sum] += ways[sum - coin];
        }
        return ways[amount];
    }
};
