// Skips a repeated value at every level, so that no sum has a value twice.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        extend(candidates, 0, target);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> chosen;

    void extend(vector<int>& values, int first, int left) {
        if (left == 0) found.push_back(chosen);
        for (int i = first; i < (int)values.size(); i++) {
            if (values[i] > left || (i > 0 && values[i] == values[i - 1])) continue;
            chosen.push_back(values[i]);
            extend(values, i + 1, left - values[i]);
            chosen.pop_back();
        }
    }
};
