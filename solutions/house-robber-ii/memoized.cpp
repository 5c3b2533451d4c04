// Idea: decide on the first house, and carry that choice along: it settles whether the last is allowed.
// Cost: O(n) time and memory.
#include <algorithm>
#include <array>
#include <vector>
using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        known.assign(nums.size(), {-1, -1});
        return max(nums[0] + from(2, true, nums), from(1, false, nums));
    }

private:
    vector<array<int, 2>> known;

    int from(int house, bool took_first, const vector<int>& nums) {
        if (house >= ssize(nums) - (took_first ? 1 : 0)) return 0;
        int& best = known[house][took_first];
        if (best < 0)
            best = max(from(house + 1, took_first, nums), nums[house] + from(house + 2, took_first, nums));
        return best;
    }
};
