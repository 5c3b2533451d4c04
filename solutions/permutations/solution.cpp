// Idea: swap each remaining value into the next position, order the rest, and swap it back.
// Cost: O(n * n!) time; O(n) memory beside the answer.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> found;
        arrange(nums, 0, found);
        return found;
    }

private:
    static void arrange(vector<int>& nums, int placed, vector<vector<int>>& found) {
        if (placed == ssize(nums)) {
            found.push_back(nums);
            return;
        }
        for (int i = placed; i < ssize(nums); ++i) {
            swap(nums[placed], nums[i]);
            arrange(nums, placed + 1, found);
            swap(nums[placed], nums[i]);
        }
    }
};
