// Idea: the answer needs no order, so it is enough to move the k nearest points to the front.
// Cost: O(n) expected time; O(1) memory beyond the answer.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        const auto square = [](const vector<int>& point) {
            return point[0] * point[0] + point[1] * point[1];
        };
        ranges::nth_element(points, points.begin() + k, {}, square);
        return {points.begin(), points.begin() + k};
    }
};
