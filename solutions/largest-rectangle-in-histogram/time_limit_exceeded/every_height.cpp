// Scans all the bars for the height of each one, which is quadratic.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        int best = 0;
        for (int level : heights) {
            int width = 0;
            for (int height : heights) {
                width = height >= level ? width + 1 : 0;
                best = max(best, width * level);
            }
        }
        return best;
    }
};
