// Idea: from the right, keep the tail sorted, until an element finds a greater one in it to trade with.
// Cost: O(n^2) time; O(1) memory.
// Subtle: an element with nothing greater in the tail is its maximum, and so moves to its end.
#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void nextPermutation(vector<int>& nums) {
        for (int i = ssize(nums) - 2; i >= 0; --i) {
            const auto here = nums.begin() + i;
            const auto above = upper_bound(here + 1, nums.end(), *here);
            if (above != nums.end()) {
                swap(*here, *above);
                return;
            }
            rotate(here, here + 1, nums.end());
        }
    }
};
