// Tries every choice of positions, and leaves the repeats to a set.
#include <algorithm>
#include <set>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        extend(candidates, 0, target);
        return {found.begin(), found.end()};
    }

private:
    set<vector<int>> found;
    vector<int> chosen;

    void extend(vector<int>& values, int first, int left) {
        if (left == 0) found.insert(chosen);
        for (int i = first; i < (int)values.size(); i++) {
            if (values[i] > left) break;
            chosen.push_back(values[i]);
            extend(values, i + 1, left - values[i]);
            chosen.pop_back();
        }
    }
};
