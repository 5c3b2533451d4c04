// Copies the array without each value in turn, and searches the copy for it.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        for (size_t i = 0; i < nums.size(); i++) {
            vector<int> others = nums;
            others.erase(others.begin() + i);
            if (find(others.begin(), others.end(), nums[i]) != others.end()) return true;
        }
        return false;
    }
};
