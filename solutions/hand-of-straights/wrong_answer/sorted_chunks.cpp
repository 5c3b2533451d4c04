// Cuts the sorted hand into chunks, so groups that overlap are never found.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        if (hand.size() % groupSize != 0) return false;
        sort(hand.begin(), hand.end());
        for (int i = 0; i < (int)hand.size(); i++) {
            if (i % groupSize != 0 && hand[i] != hand[i - 1] + 1) return false;
        }
        return true;
    }
};
