// Idea: more than v values are at most v exactly when the repeated one is; find the least such v.
// Cost: O(n log n) time; O(1) memory.
#include <algorithm>
#include <iterator>
#include <vector>
using namespace std;

class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        int low = 1, high = ssize(nums) - 1;
        while (low < high) {
            const int middle = (low + high) / 2;
            if (ranges::count_if(nums, [&](int value) { return value <= middle; }) > middle) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
};
