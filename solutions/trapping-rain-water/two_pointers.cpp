// Idea: close in from both ends, always from the lower one, raising the water level as the rims allow.
// Cost: O(n) time; O(1) memory.
// Subtle: the end that waits is at least as high as the level, so it holds the water back.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int trap(vector<int>& height) {
        int water = 0, level = 0;
        int left = 0, right = ssize(height) - 1;
        while (left < right) {
            const int lower = height[left] < height[right] ? height[left++] : height[right--];
            level = max(level, lower);
            water += level - lower;
        }
        return water;
    }
};
