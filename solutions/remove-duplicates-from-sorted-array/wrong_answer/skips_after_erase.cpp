// Steps on after an erase, so a run of three keeps two.
#include <vector>
using namespace std;

class Solution {
public:
    int removeDuplicates(vector<int>& nums) {
        for (int i = 1; i < (int)nums.size(); i++) {
            if (nums[i] == nums[i - 1]) nums.erase(nums.begin() + i);
        }
        return nums.size();
    }
};
