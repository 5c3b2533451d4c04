// Keeps one copy of each pivot, and so loses the values that equal it.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> sortArray(vector<int>& nums) {
        if (nums.size() < 2) return nums;
        int pivot = nums[nums.size() / 2];
        vector<int> below, above;
        for (int value : nums) {
            if (value < pivot) below.push_back(value);
            if (value > pivot) above.push_back(value);
        }
        below = sortArray(below);
        above = sortArray(above);
        below.push_back(pivot);
        below.insert(below.end(), above.begin(), above.end());
        return below;
    }
};
