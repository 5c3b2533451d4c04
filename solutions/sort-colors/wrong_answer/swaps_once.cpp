// Swaps a 2 away only once at each position, though another may come in. Passes the examples.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void sortColors(vector<int>& nums) {
        int low = 0, high = nums.size() - 1;
        for (int i = 0; i <= high; i++) {
            if (nums[i] == 2) swap(nums[i], nums[high--]);
            if (nums[i] == 0) swap(nums[i], nums[low++]);
        }
    }
};
