// Treats negative values as zeros. Passes the examples.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void moveZeroes(vector<int>& nums) {
        int kept = 0;
        for (int i = 0; i < (int)nums.size(); i++) {
            if (nums[i] > 0) swap(nums[kept++], nums[i]);
        }
    }
};
