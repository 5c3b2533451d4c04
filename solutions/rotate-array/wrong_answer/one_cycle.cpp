// Follows one cycle of moves, which misses elements if the length and k share a factor.
#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void rotate(vector<int>& nums, int k) {
        int n = nums.size(), carried = nums[0], place = 0;
        do {
            place = (place + k) % n;
            swap(carried, nums[place]);
        } while (place != 0);
    }
};
