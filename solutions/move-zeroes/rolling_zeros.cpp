// Idea: the zeros seen so far form one block, which rolls on as each other value swaps with its first.
// Cost: O(n) time, in one pass; O(1) memory.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void moveZeroes(vector<int>& nums) {
        int zeros = 0;
        for (int i = 0; i < ssize(nums); ++i) {
            if (nums[i] == 0) {
                ++zeros;
            } else {
                swap(nums[i], nums[i - zeros]);
            }
        }
    }
};
