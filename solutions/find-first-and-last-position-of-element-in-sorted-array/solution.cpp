// Idea: the run lies between the first value of at least `target` and the first of at least one more.
// Cost: O(log n) time; O(1) memory.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> searchRange(vector<int>& nums, int target) {
        const int first = count_below(nums, target), end = count_below(nums, target + 1);
        if (first == end) return {-1, -1};
        return {first, end - 1};
    }

private:
    static int count_below(const vector<int>& nums, int bound) {
        int low = 0, high = ssize(nums);
        while (low < high) {
            const int middle = (low + high) / 2;
            if (nums[middle] < bound) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
};
