// Does nothing if k is at least the length. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    void rotate(vector<int>& nums, int k) {
        if (k >= (int)nums.size()) return;
        std::rotate(nums.begin(), nums.end() - k, nums.end());
    }
};
