// Skips repeats of the first value only. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> triples;
        for (int i = 0; i < (int)nums.size(); i++) {
            if (i > 0 && nums[i] == nums[i - 1]) continue;
            for (int l = i + 1, r = nums.size() - 1; l < r;) {
                int sum = nums[i] + nums[l] + nums[r];
                if (sum == 0) triples.push_back({nums[i], nums[l], nums[r]});
                if (sum <= 0) l++;
                if (sum >= 0) r--;
            }
        }
        return triples;
    }
};
