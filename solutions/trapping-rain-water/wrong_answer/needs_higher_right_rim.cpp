// Closes a pool only at a column as high as its left rim.
#include <vector>
using namespace std;

class Solution {
public:
    int trap(vector<int>& height) {
        int water = 0, rim = 0, pool = 0;
        for (int h : height) {
            if (h >= rim) {
                water += pool;
                pool = 0;
                rim = h;
            } else {
                pool += rim - h;
            }
        }
        return water;
    }
};
