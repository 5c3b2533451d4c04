// Idea: sort and backtrack, trying each different value once as the next in the subset.
// Cost: O(n 2^n) time; O(n) memory beside the answer.
// Subtle: a repeat is skipped only among the choices of one level, so it can still follow its twin.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        ranges::sort(nums);
        extend(nums, 0);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> chosen;

    void extend(const vector<int>& sorted, int first) {
        found.push_back(chosen);
        for (int i = first; i < ssize(sorted); ++i) {
            if (i > first && sorted[i] == sorted[i - 1]) continue;
            chosen.push_back(sorted[i]);
            extend(sorted, i + 1);
            chosen.pop_back();
        }
    }
};
