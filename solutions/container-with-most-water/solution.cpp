// Idea: start with the widest pair, and keep giving up the lower wall.
// Cost: O(n) time; O(1) memory.
// Subtle: any other partner of the lower wall is nearer and cannot raise the level, so nothing is lost.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxArea(vector<int>& height) {
        int best = 0;
        int left = 0, right = ssize(height) - 1;
        while (left < right) {
            best = max(best, (right - left) * min(height[left], height[right]));
            if (height[left] < height[right]) {
                ++left;
            } else {
                --right;
            }
        }
        return best;
    }
};
