// Idea: the bits of each number below 2^n say which elements one subset holds.
// Cost: O(n 2^n) time; O(1) memory beside the answer.
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        const int n = ssize(nums);
        vector<vector<int>> found(1 << n);
        for (int mask = 0; mask < ssize(found); ++mask) {
            for (int i = 0; i < n; ++i) {
                if ((mask >> i & 1) != 0) found[mask].push_back(nums[i]);
            }
        }
        return found;
    }
};
