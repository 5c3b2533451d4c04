// Idea: what is left to pay is a node and each coin an edge, so the fewest coins are a shortest path to 0.
// Cost: O(amount * coins) time; O(amount) memory.
// Subtle: subtracting a coin cannot overflow, where adding one could.
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        vector<int> used(amount + 1, -1);
        used[amount] = 0;
        queue<int> waiting;
        waiting.push(amount);
        for (; !waiting.empty(); waiting.pop()) {
            const int left = waiting.front();
            for (const int coin : coins) {
                if (coin > left || used[left - coin] >= 0) continue;
                used[left - coin] = used[left] + 1;
                waiting.push(left - coin);
            }
        }
        return used[0];
    }
};
