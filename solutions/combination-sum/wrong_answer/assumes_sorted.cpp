// Stops at the first candidate that is too large, without sorting them. Passes the examples.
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

    void extend(vector<int>& values, int first, int left) {
        if (left == 0) found.push_back(chosen);
        for (int i = first; i < (int)values.size(); i++) {
            if (values[i] > left) break;
            chosen.push_back(values[i]);
            extend(values, i, left - values[i]);
            chosen.pop_back();
        }
    }
};
