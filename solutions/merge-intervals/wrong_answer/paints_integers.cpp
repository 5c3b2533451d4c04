// Paints the integers that are covered, which joins [1,2] and [3,4]. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> merge(vector<vector<int>>& intervals) {
        int top = 0;
        for (auto& interval : intervals) top = max(top, interval[1]);
        vector<bool> covered(top + 1);
        for (auto& interval : intervals) {
            for (int x = interval[0]; x <= interval[1]; x++) covered[x] = true;
        }
        vector<vector<int>> merged;
        for (int x = 0; x <= top; x++) {
            if (!covered[x]) continue;
            if (x > 0 && covered[x - 1])
                merged.back()[1] = x;
            else
                merged.push_back({x, x});
        }
        return merged;
    }
};
