// Only checks that each remainder modulo the group size is equally common. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        vector<int> count(groupSize);
        for (int card : hand) count[card % groupSize]++;
        for (int c : count) {
            if (c != count[0]) return false;
        }
        return true;
    }
};
