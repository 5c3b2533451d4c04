// Idea: sort the prefix sums with their positions. Those that are k below one, and earlier, stand together.
// Cost: O(n log n) time; O(n) memory.
#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int subarraySum(vector<int>& nums, int k) {
        vector<pair<int, int>> prefixes(nums.size() + 1);
        for (int i = 0; i < ssize(nums); ++i) prefixes[i + 1] = {prefixes[i].first + nums[i], i + 1};
        ranges::sort(prefixes);
        int stretches = 0;
        for (const auto& [sum, end] : prefixes) {
            stretches += ranges::lower_bound(prefixes, pair{sum - k, end}) -
                         ranges::lower_bound(prefixes, pair{sum - k, 0});
        }
        return stretches;
    }
};
