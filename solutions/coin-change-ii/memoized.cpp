// Idea: use the current coin once more, or move on from it for good; remember each coin and remainder.
// Cost: O(amount * coins) time and memory.
// Subtle: only states that can be reached are counted, and none of those counts exceeds the answer.
#include <vector>
using namespace std;

class Solution {
public:
    int change(int amount, vector<int>& coins) {
        known.assign(coins.size(), vector<int>(amount + 1, -1));
        return pay(amount, 0, coins);
    }

private:
    vector<vector<int>> known;

    int pay(int left, size_t first, const vector<int>& coins) {
        if (left == 0) return 1;
        if (left < 0 || first == coins.size()) return 0;
        int& ways = known[first][left];
        if (ways < 0) ways = pay(left - coins[first], first, coins) + pay(left, first + 1, coins);
        return ways;
    }
};
