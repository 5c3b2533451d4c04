// Idea: keep the combinations for every sum, and bring in one candidate at a time.
// Cost: O(n * target) time, plus time and memory for the combinations of every sum up to the target.
// Subtle: sums are updated from the bottom up, so that a candidate builds on itself.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        vector<vector<vector<int>>> making(target + 1);
        making[0].emplace_back();
        for (const int value : candidates) {
            for (int sum = value; sum <= target; ++sum) {
                for (vector<int> combination : making[sum - value]) {
                    combination.push_back(value);
                    making[sum].push_back(std::move(combination));
                }
            }
        }
        return making[target];
    }
};
