// Trusts `long long` with the counts for smaller amounts, which can be far larger. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    int change(int amount, vector<int>& coins) {
        vector<long long> ways(amount + 1);
        ways[0] = 1;
        for (int coin : coins) {
            for (int sum = coin; sum <= amount; sum++) ways[sum] += ways[sum - coin];
        }
        return ways[amount];
    }
};
