// Follows every choice of coins to its end.
#include <vector>
using namespace std;

class Solution {
public:
    int change(int amount, vector<int>& coins) { return pay(amount, 0, coins); }

private:
    int pay(int left, size_t i, vector<int>& coins) {
        if (left == 0) return 1;
        if (left < 0 || i == coins.size()) return 0;
        return pay(left - coins[i], i, coins) + pay(left, i + 1, coins);
    }
};
