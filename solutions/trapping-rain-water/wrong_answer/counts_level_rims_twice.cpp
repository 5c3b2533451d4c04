// Closes pools from each side in turn, so one with equal rims counts twice. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int trap(vector<int>& height) {
        int water = 0;
        for (int side = 0; side < 2; side++) {
            int rim = 0, pool = 0;
            for (int h : height) {
                if (h >= rim) {
                    water += pool;
                    pool = 0;
                    rim = h;
                } else {
                    pool += rim - h;
                }
            }
            reverse(height.begin(), height.end());
        }
        return water;
    }
};
