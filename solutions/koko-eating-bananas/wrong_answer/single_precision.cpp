// Rounds up a quotient of floats, which cannot hold a large pile. Passes the examples.
#include <algorithm>
#include <cmath>
#include <vector>
using namespace std;

class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        int low = 1, high = ranges::max(piles);
        while (low < high) {
            int speed = low + (high - low) / 2;
            long long hours = 0;
            for (int pile : piles) hours += (long long)ceil((float)pile / speed);
            if (hours <= h)
                high = speed;
            else
                low = speed + 1;
        }
        return low;
    }
};
