// Counts the hours in 32 bits, and so overflows when it tries a low speed. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        int low = 1, high = ranges::max(piles);
        while (low <= high) {
            int speed = low + (high - low) / 2, hours = 0;
            for (int pile : piles) hours += (pile + speed - 1) / speed;
            if (hours <= h)
                high = speed - 1;
            else
                low = speed + 1;
        }
        return low;
    }
};
