// Idea: sort, fix the two least values, and close in on the other two from both ends of what follows them.
// Cost: O(n^3) time; O(log n) stack besides the answer.
// Subtle: a sum of three or four values may not fit in an int.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> fourSum(vector<int>& nums, int target) {
        ranges::sort(nums);
        const int n = ssize(nums);
        vector<vector<int>> quadruples;
        for (int first = 0; first < n; ++first) {
            if (first > 0 && nums[first] == nums[first - 1]) continue;
            for (int second = first + 1; second < n; ++second) {
                if (second > first + 1 && nums[second] == nums[second - 1]) continue;
                const long long wanted = static_cast<long long>(target) - nums[first] - nums[second];
                for (int low = second + 1, high = n - 1; low < high;) {
                    const int sum = nums[low] + nums[high];
                    if (sum < wanted) {
                        ++low;
                    } else if (sum > wanted) {
                        --high;
                    } else {
                        quadruples.push_back({nums[first], nums[second], nums[low], nums[high]});
                        const int used = nums[low];
                        while (low < high && nums[low] == used) ++low;
                    }
                }
            }
        }
        return quadruples;
    }
};
