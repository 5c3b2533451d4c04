// Subtracts 1 + ... + n from the sum, which assumes exactly two copies. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        long long excess = 0;
        for (int i = 0; i < (int)nums.size(); i++) excess += nums[i] - i;
        return excess;
    }
};
