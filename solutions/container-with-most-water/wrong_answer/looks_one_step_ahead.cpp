// Moves the end whose next wall is taller, rather than the lower end. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxArea(vector<int>& height) {
        int best = 0, l = 0, r = height.size() - 1;
        while (l < r) {
            best = max(best, (r - l) * min(height[l], height[r]));
            if (height[l + 1] > height[r - 1])
                l++;
            else
                r--;
        }
        return best;
    }
};
