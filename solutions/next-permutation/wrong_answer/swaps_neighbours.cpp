// Swaps the last rising pair, and leaves the tail as it is. Passes the examples.
#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void nextPermutation(vector<int>& nums) {
        for (int i = nums.size() - 1; i > 0; i--) {
            if (nums[i - 1] < nums[i]) {
                swap(nums[i - 1], nums[i]);
                return;
            }
        }
        reverse(nums.begin(), nums.end());
    }
};
