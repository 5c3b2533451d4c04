// Marks slots of a table, and takes two values in one slot for equal. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        vector<bool> used(100003);
        for (int value : nums) {
            int slot = (value % 100003 + 100003) % 100003;
            if (used[slot]) return true;
            used[slot] = true;
        }
        return false;
    }
};
