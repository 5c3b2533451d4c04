// Idea: sort, and meet in the middle: match each upper pair with the earlier pairs that complete its sum.
// Cost: O(n^2) expected time besides the answer; O(n^2) memory.
// Subtle: lower pairs take the first copies of their values and upper pairs the last, so nothing repeats.
#include <algorithm>
#include <unordered_map>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> fourSum(vector<int>& nums, int target) {
        ranges::sort(nums);
        const int n = ssize(nums);
        unordered_map<long long, vector<pair<int, int>>> lower_pairs;
        vector<vector<int>> quadruples;
        for (int middle = 0; middle < n; ++middle) {
            for (int last = middle + 1; last < n; ++last) {
                if (last + 1 < n && nums[last] == nums[last + 1]) continue;
                if (middle + 1 < last && nums[middle] == nums[middle + 1]) continue;
                const auto found =
                    lower_pairs.find(static_cast<long long>(target) - nums[middle] - nums[last]);
                if (found == lower_pairs.end()) continue;
                for (const auto& [a, b] : found->second)
                    quadruples.push_back({a, b, nums[middle], nums[last]});
            }
            for (int first = 0; first < middle; ++first) {
                if (first > 0 && nums[first] == nums[first - 1]) continue;
                if (middle - 1 > first && nums[middle] == nums[middle - 1]) continue;
                lower_pairs[nums[first] + nums[middle]].emplace_back(nums[first], nums[middle]);
            }
        }
        return quadruples;
    }
};
