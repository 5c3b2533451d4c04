// Idea: stack the falling columns. A higher column closes a layer of water over each one that it pops.
// Cost: O(n) time; O(n) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int trap(vector<int>& height) {
        vector<int> falling;
        int water = 0;
        for (int right = 0; right < ssize(height); ++right) {
            while (!falling.empty() && height[falling.back()] < height[right]) {
                const int bottom = height[falling.back()];
                falling.pop_back();
                if (falling.empty()) break;
                const int left = falling.back();
                water += (min(height[left], height[right]) - bottom) * (right - left - 1);
            }
            falling.push_back(right);
        }
        return water;
    }
};
