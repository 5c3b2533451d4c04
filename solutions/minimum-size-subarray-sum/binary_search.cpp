// Idea: prefix sums rise, so search them for the first that is `target` above each start.
// Cost: O(n log n) time; O(n) memory.
#include <algorithm>
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    int minSubArrayLen(int target, vector<int>& nums) {
        vector<int> prefix(nums.size() + 1);
        partial_sum(nums.begin(), nums.end(), prefix.begin() + 1);
        int best = 0;
        for (auto start = prefix.begin(); start != prefix.end(); ++start) {
            const auto end = lower_bound(start, prefix.end(), *start + target);
            if (end != prefix.end() && (best == 0 || end - start < best)) best = end - start;
        }
        return best;
    }
};
