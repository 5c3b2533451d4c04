// Counts the copies of each value in the whole array.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        for (int value : nums) {
            if (count(nums.begin(), nums.end(), value) > 1) return true;
        }
        return false;
    }
};
