// Idea: backtrack, never returning to an earlier candidate, so that each sum is built in one order only.
// Cost: O(n) time for each partial sum that is tried; O(target) memory beside the answer.
// Subtle: the search goes on from the same candidate, which is how it gets repeated.
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        extend(candidates, 0, target);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> chosen;

    void extend(const vector<int>& candidates, int first, int left) {
        if (left == 0) {
            found.push_back(chosen);
            return;
        }
        for (int i = first; i < ssize(candidates); ++i) {
            if (candidates[i] > left) continue;
            chosen.push_back(candidates[i]);
            extend(candidates, i, left - candidates[i]);
            chosen.pop_back();
        }
    }
};
