// Does not look at the element that it moves in from the end.
#include <vector>
using namespace std;

class Solution {
public:
    int removeElement(vector<int>& nums, int val) {
        int length = nums.size();
        for (int i = 0; i < length; i++) {
            if (nums[i] == val) nums[i] = nums[--length];
        }
        return length;
    }
};
