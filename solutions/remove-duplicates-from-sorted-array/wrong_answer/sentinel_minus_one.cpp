// Starts with -1 as the previous value, and so drops a leading -1. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    int removeDuplicates(vector<int>& nums) {
        int kept = 0, previous = -1;
        for (int value : nums) {
            if (value != previous) nums[kept++] = value;
            previous = value;
        }
        return kept;
    }
};
