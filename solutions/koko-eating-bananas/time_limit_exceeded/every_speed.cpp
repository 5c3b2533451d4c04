// Tries every speed from 1 up.
#include <vector>
using namespace std;

class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        for (int speed = 1;; speed++) {
            long long hours = 0;
            for (int pile : piles) hours += (pile + speed - 1) / speed;
            if (hours <= h) return speed;
        }
    }
};
