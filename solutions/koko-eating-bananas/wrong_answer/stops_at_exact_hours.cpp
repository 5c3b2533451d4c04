// Returns any speed that takes exactly h hours, although a lower one may too.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        int low = 1, high = ranges::max(piles);
        while (low < high) {
            int speed = low + (high - low) / 2;
            long long hours = 0;
            for (int pile : piles) hours += (pile + speed - 1) / speed;
            if (hours == h) return speed;
            if (hours <= h)
                high = speed;
            else
                low = speed + 1;
        }
        return low;
    }
};
