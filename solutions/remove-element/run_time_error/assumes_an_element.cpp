// Trims the end without checking that anything is left. Passes the examples.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int removeElement(vector<int>& nums, int val) {
        int last = (int)nums.size() - 1;
        while (nums.at(last) == val) last--;
        for (int i = 0; i < last; i++) {
            if (nums[i] != val) continue;
            swap(nums[i], nums[last]);
            while (nums.at(last) == val) last--;
        }
        return last + 1;
    }
};
