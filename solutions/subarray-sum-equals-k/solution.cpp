// Idea: a stretch is the difference of two prefix sums, so count the earlier ones that are k below each.
// Cost: O(n) expected time; O(n) memory.
// Subtle: the empty prefix counts, and a prefix is looked up before it is recorded, in case k is 0.
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    int subarraySum(vector<int>& nums, int k) {
        unordered_map<int, int> earlier{{0, 1}};
        int stretches = 0, sum = 0;
        for (const int value : nums) {
            sum += value;
            if (const auto found = earlier.find(sum - k); found != earlier.end()) stretches += found->second;
            ++earlier[sum];
        }
        return stretches;
    }
};
