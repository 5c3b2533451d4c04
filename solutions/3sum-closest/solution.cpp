// Idea: sort, fix the least value, and close in from both ends: a sum below the target gives up its low end.
// Cost: O(n^2) time; O(log n) stack.
#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
public:
    int threeSumClosest(vector<int>& nums, int target) {
        ranges::sort(nums);
        int best = nums[0] + nums[1] + nums[2];
        for (int first = 0; first < ssize(nums); ++first) {
            int low = first + 1, high = ssize(nums) - 1;
            while (low < high) {
                const int sum = nums[first] + nums[low] + nums[high];
                if (abs(sum - target) < abs(best - target)) best = sum;
                if (sum < target) {
                    ++low;
                } else {
                    --high;
                }
            }
        }
        return best;
    }
};
