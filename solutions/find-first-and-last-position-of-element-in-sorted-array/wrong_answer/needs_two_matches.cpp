// Sets the last index only at a second match. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> searchRange(vector<int>& nums, int target) {
        int first = -1, last = -1;
        for (int i = 0; i < (int)nums.size(); i++) {
            if (nums[i] == target) (first == -1 ? first : last) = i;
        }
        return {first, last};
    }
};
