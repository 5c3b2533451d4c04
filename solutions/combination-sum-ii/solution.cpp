// Idea: sort and backtrack, trying each different value once as the next in the sum.
// Cost: O(n) time for each different partial sum; O(target) memory beside the answer.
// Subtle: a repeat is skipped only among the choices of one level, so it can still follow its twin.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        ranges::sort(candidates);
        extend(candidates, 0, target);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> chosen;

    void extend(const vector<int>& sorted, int first, int left) {
        if (left == 0) {
            found.push_back(chosen);
            return;
        }
        for (int i = first; i < ssize(sorted) && sorted[i] <= left; ++i) {
            if (i > first && sorted[i] == sorted[i - 1]) continue;
            chosen.push_back(sorted[i]);
            extend(sorted, i + 1, left - sorted[i]);
            chosen.pop_back();
        }
    }
};
