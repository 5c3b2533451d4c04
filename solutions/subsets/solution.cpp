// Idea: record the current choice, then extend it by each later element in turn, and backtrack.
// Cost: O(n 2^n) time; O(n) memory beside the answer.
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        extend(nums, 0);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> chosen;

    void extend(const vector<int>& nums, int first) {
        found.push_back(chosen);
        for (int i = first; i < ssize(nums); ++i) {
            chosen.push_back(nums[i]);
            extend(nums, i + 1);
            chosen.pop_back();
        }
    }
};
