// Idea: the lowest card left can only start a group, so take that group out, and repeat.
// Cost: O(n log n) time; O(n) memory.
#include <set>
#include <vector>
using namespace std;

class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        multiset<int> cards(hand.begin(), hand.end());
        while (!cards.empty()) {
            const int lowest = *cards.begin();
            for (int value = lowest; value < lowest + groupSize; ++value) {
                const auto card = cards.find(value);
                if (card == cards.end()) return false;
                cards.erase(card);
            }
        }
        return true;
    }
};
