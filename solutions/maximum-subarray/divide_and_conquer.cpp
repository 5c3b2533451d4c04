// Idea: the best stretch lies in one half, or joins a suffix of the left half to a prefix of the right.
// Cost: O(n) time; O(log n) stack.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxSubArray(vector<int>& nums) { return summarise(nums, 0, ssize(nums)).best; }

private:
    struct Sums {
        int total, best_prefix, best_suffix, best;
    };

    static Sums summarise(const vector<int>& nums, int begin, int end) {
        if (end - begin == 1) return {nums[begin], nums[begin], nums[begin], nums[begin]};
        const int middle = (begin + end) / 2;
        const Sums left = summarise(nums, begin, middle);
        const Sums right = summarise(nums, middle, end);
        return {left.total + right.total, max(left.best_prefix, left.total + right.best_prefix),
                max(right.best_suffix, left.best_suffix + right.total),
                max({left.best, right.best, left.best_suffix + right.best_prefix})};
    }
};
