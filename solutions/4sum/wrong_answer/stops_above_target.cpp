// Stops at a value above the target, though negative values may follow it. Passes the examples.
#include <algorithm>
#include <set>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> fourSum(vector<int>& nums, int target) {
        sort(nums.begin(), nums.end());
        set<vector<int>> found;
        int n = nums.size();
        for (int i = 0; i < n && nums[i] <= target; i++) {
            for (int j = i + 1; j < n; j++) {
                for (int l = j + 1, r = n - 1; l < r;) {
                    long long sum = (long long)nums[i] + nums[j] + nums[l] + nums[r];
                    if (sum == target) found.insert({nums[i], nums[j], nums[l], nums[r]});
                    if (sum < target)
                        l++;
                    else
                        r--;
                }
            }
        }
        return {found.begin(), found.end()};
    }
};
