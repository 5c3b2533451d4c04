// Idea: a greater speed never takes longer, so bisect on the speed.
// Cost: O(n log M) time for a largest pile of M; O(1) memory.
// Subtle: the hours at a low speed need 64 bits.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        int low = 1, high = ranges::max(piles);
        while (low < high) {
            const int speed = low + (high - low) / 2;
            long long hours = 0;
            for (const int pile : piles) hours += (pile + speed - 1) / speed;
            if (hours <= h) {
                high = speed;
            } else {
                low = speed + 1;
            }
        }
        return low;
    }
};
