// Skips a repeated value at every level, so that no subset has a value twice.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        extend(nums, 0);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> chosen;

    void extend(vector<int>& nums, int first) {
        found.push_back(chosen);
        for (int i = first; i < (int)nums.size(); i++) {
            if (i > 0 && nums[i] == nums[i - 1]) continue;
            chosen.push_back(nums[i]);
            extend(nums, i + 1);
            chosen.pop_back();
        }
    }
};
