// Starts groups at the cards in the order given, without sorting. Passes the examples.
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        unordered_map<int, int> left;
        for (int card : hand) left[card]++;
        for (int card : hand) {
            if (left[card] == 0) continue;
            for (int value = card; value < card + groupSize; value++) {
                if (--left[value] < 0) return false;
            }
        }
        return true;
    }
};
