// Uses -1 for both "unknown" and "impossible", so failures are worked out again and again.
#include <vector>
using namespace std;

class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        memo.assign(amount + 1, -1);
        return fewest(amount, coins);
    }

private:
    vector<int> memo;

    int fewest(int left, vector<int>& coins) {
        if (left == 0) return 0;
        if (memo[left] != -1) return memo[left];
        int best = -1;
        for (int coin : coins) {
            int rest = coin <= left ? fewest(left - coin, coins) : -1;
            if (rest != -1 && (best == -1 || rest + 1 < best)) best = rest + 1;
        }
        return memo[left] = best;
    }
};
