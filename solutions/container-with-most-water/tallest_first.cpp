// Idea: visit the walls from tallest to lowest. Each is best paired with the farthest one visited so far.
// Cost: O(n log n) time; O(n) memory.
#include <algorithm>
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    int maxArea(vector<int>& height) {
        vector<int> order(height.size());
        iota(order.begin(), order.end(), 0);
        ranges::sort(order, {}, [&](int i) { return -height[i]; });
        int best = 0, leftmost = order[0], rightmost = order[0];
        for (const int i : order) {
            leftmost = min(leftmost, i);
            rightmost = max(rightmost, i);
            best = max(best, height[i] * max(i - leftmost, rightmost - i));
        }
        return best;
    }
};
