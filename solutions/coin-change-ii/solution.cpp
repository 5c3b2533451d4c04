// Idea: bring in one coin value at a time, so that each way is counted in one order only.
// Cost: O(amount * coins) time; O(amount) memory.
// Subtle: counts on the way can be huge. Unsigned sums wrap, which leaves an answer that fits exact.
#include <vector>
using namespace std;

class Solution {
public:
    int change(int amount, vector<int>& coins) {
        vector<unsigned> ways(amount + 1);
        ways[0] = 1;
        for (const int coin : coins) {
            for (int sum = coin; sum <= amount; ++sum) ways[sum] += ways[sum - coin];
        }
        return static_cast<int>(ways[amount]);
    }
};
