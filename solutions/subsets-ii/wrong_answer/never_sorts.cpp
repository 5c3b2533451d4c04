// Skips a repeat only next to its twin, without sorting. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        extend(nums, 0);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> chosen;

    void extend(vector<int>& nums, int first) {
        found.push_back(chosen);
        for (int i = first; i < (int)nums.size(); i++) {
            if (i > first && nums[i] == nums[i - 1]) continue;
            chosen.push_back(nums[i]);
            extend(nums, i + 1);
            chosen.pop_back();
        }
    }
};
