// Idea: build the greatest speed that is too slow from its highest bit down; the answer is the next.
// Cost: 30 passes over the piles; O(1) memory.
// Subtle: stopping once the hours are spent keeps them within 32 bits.
#include <vector>
using namespace std;

class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        int slow = 0;
        for (int bit = 1 << 29; bit > 0; bit /= 2) {
            if (too_slow(piles, h, slow + bit)) slow += bit;
        }
        return slow + 1;
    }

private:
    static bool too_slow(const vector<int>& piles, int hours_left, int speed) {
        for (const int pile : piles) {
            hours_left -= (pile - 1) / speed + 1;
            if (hours_left < 0) return true;
        }
        return false;
    }
};
