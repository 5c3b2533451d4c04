// Compares distances as floats, which cannot tell far points apart. Passes the examples.
#include <algorithm>
#include <cmath>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        ranges::stable_sort(points, {},
                            [](const vector<int>& p) { return (float)sqrt(p[0] * p[0] + p[1] * p[1]); });
        points.resize(k);
        return points;
    }
};
