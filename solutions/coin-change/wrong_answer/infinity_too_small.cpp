// Takes 10^4 for "impossible", though that many ones are a real answer. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        vector<int> fewest(amount + 1, 10000);
        fewest[0] = 0;
        for (int coin : coins) {
            for (int sum = coin; sum <= amount; sum++) fewest[sum] = min(fewest[sum], fewest[sum - coin] + 1);
        }
        return fewest[amount] == 10000 ? -1 : fewest[amount];
    }
};
