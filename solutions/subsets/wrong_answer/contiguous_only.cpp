// Lists the stretches of neighbours, and no subset with a gap.
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> found(1);
        for (size_t i = 0; i < nums.size(); i++) {
            for (size_t j = i + 1; j <= nums.size(); j++)
                found.emplace_back(nums.begin() + i, nums.begin() + j);
        }
        return found;
    }
};
