// Idea: the water over a column reaches the lower of the highest columns on its two sides.
// Cost: O(n) time; O(n) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int trap(vector<int>& height) {
        vector<int> highest_from = height;
        for (int i = ssize(height) - 2; i >= 0; --i) highest_from[i] = max(height[i], highest_from[i + 1]);
        int water = 0, highest_so_far = 0;
        for (int i = 0; i < ssize(height); ++i) {
            highest_so_far = max(highest_so_far, height[i]);
            water += min(highest_so_far, highest_from[i]) - height[i];
        }
        return water;
    }
};
