// Idea: build the last index whose value is at most the target, by jumps of falling powers of two.
// Cost: O(log n) time; O(1) memory.
#include <vector>
using namespace std;

class Solution {
public:
    int search(vector<int>& nums, int target) {
        int step = 1, index = 0;
        while (2 * step < ssize(nums)) step *= 2;
        for (; step > 0; step /= 2) {
            if (index + step < ssize(nums) && nums[index + step] <= target) index += step;
        }
        return nums[index] == target ? index : -1;
    }
};
