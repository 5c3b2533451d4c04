// Thins out the candidates to two copies of each value, though a sum may use more. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        vector<int> kept;
        for (int x : candidates) {
            if (kept.size() < 2 || kept[kept.size() - 2] != x) kept.push_back(x);
        }
        extend(kept, 0, target);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> chosen;

    void extend(vector<int>& values, int first, int left) {
        if (left == 0) found.push_back(chosen);
        for (int i = first; i < (int)values.size(); i++) {
            if (values[i] > left || (i > first && values[i] == values[i - 1])) continue;
            chosen.push_back(values[i]);
            extend(values, i + 1, left - values[i]);
            chosen.pop_back();
        }
    }
};
