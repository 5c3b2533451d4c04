// Idea: map each signed sum of the elements so far to its count, and extend it by both signs.
// Cost: O(n * total) expected time; O(total) memory.
#include <unordered_map>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        unordered_map<int, int> ways{{0, 1}};
        for (const int value : nums) {
            unordered_map<int, int> next;
            for (const auto& [sum, choices] : ways) {
                next[sum + value] += choices;
                next[sum - value] += choices;
            }
            ways.swap(next);
        }
        return ways[target];
    }
};
