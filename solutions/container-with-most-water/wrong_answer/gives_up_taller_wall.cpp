// Moves the taller end inwards.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxArea(vector<int>& height) {
        int best = 0, l = 0, r = height.size() - 1;
        while (l < r) {
            best = max(best, (r - l) * min(height[l], height[r]));
            if (height[l] > height[r])
                l++;
            else
                r--;
        }
        return best;
    }
};
