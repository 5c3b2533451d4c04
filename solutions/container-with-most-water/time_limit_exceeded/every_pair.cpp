// Tries every wall with every other.
#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
public:
    int maxArea(vector<int>& height) {
        int best = 0, n = height.size();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) best = max(best, abs(j - i) * min(height[i], height[j]));
        }
        return best;
    }
};
