// Idea: the best way to pay a sum is one coin on top of the best way to pay the rest.
// Cost: O(amount * coins) time; O(amount) memory.
// Subtle: "impossible" is amount + 1, which no real count reaches and to which 1 can safely be added.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        const int impossible = amount + 1;
        vector<int> fewest(amount + 1, impossible);
        fewest[0] = 0;
        for (int sum = 1; sum <= amount; ++sum) {
            for (const int coin : coins) {
                if (coin <= sum) fewest[sum] = min(fewest[sum], fewest[sum - coin] + 1);
            }
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
};
