// Idea: count the stones of each weight and sweep downwards, holding a stone until the next one is found.
// Cost: O(n * heaviest) time at worst; O(heaviest) memory.
// Subtle: a difference may be above the weight that the sweep has reached, and then the sweep goes back.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int lastStoneWeight(vector<int>& stones) {
        int weight = ranges::max(stones);
        vector<int> copies(weight + 1);
        for (const int stone : stones) ++copies[stone];
        int held = 0;
        while (weight > 0) {
            if (copies[weight] == 0) {
                --weight;
                continue;
            }
            --copies[weight];
            if (held == 0) {
                held = weight;
            } else {
                ++copies[held - weight];
                weight = max(weight, held - weight);
                held = 0;
            }
        }
        return held;
    }
};
