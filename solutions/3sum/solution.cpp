// Idea: sort, fix the least value, and close in on the other two from both ends of what follows it.
// Cost: O(n^2) time; O(log n) stack besides the answer.
// Subtle: skip a value only after its first copy has been tried, or triples such as -1, -1, 2 are lost.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        ranges::sort(nums);
        vector<vector<int>> triples;
        for (int first = 0; first < ssize(nums); ++first) {
            if (first > 0 && nums[first] == nums[first - 1]) continue;
            int low = first + 1, high = ssize(nums) - 1;
            while (low < high) {
                const int sum = nums[first] + nums[low] + nums[high];
                if (sum < 0) {
                    ++low;
                } else if (sum > 0) {
                    --high;
                } else {
                    triples.push_back({nums[first], nums[low], nums[high]});
                    const int used = nums[low];
                    while (low < high && nums[low] == used) ++low;
                }
            }
        }
        return triples;
    }
};
