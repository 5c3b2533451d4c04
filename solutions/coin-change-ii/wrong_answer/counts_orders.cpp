// Has the loops the wrong way round, and so counts every order of the same coins.
#include <vector>
using namespace std;

class Solution {
public:
    int change(int amount, vector<int>& coins) {
        vector<unsigned> ways(amount + 1);
        ways[0] = 1;
        for (int sum = 1; sum <= amount; sum++) {
            for (int coin : coins) {
                if (coin <= sum) ways[sum] += ways[sum - coin];
            }
        }
        return ways[amount];
    }
};
