// Idea: go through the values in order. Each open group takes one card, and the other cards open new groups.
// Cost: O(n log n) time; O(n) memory.
// Subtle: groups close in the order in which they opened, so a queue of their first values is enough.
#include <map>
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        map<int, int> copies;
        for (const int card : hand) ++copies[card];
        queue<int> starts;
        int previous = 0;
        for (const auto& [value, count] : copies) {
            if (!starts.empty() && value != previous + 1) return false;
            if (count < ssize(starts)) return false;
            while (ssize(starts) < count) starts.push(value);
            while (!starts.empty() && value - starts.front() + 1 == groupSize) starts.pop();
            previous = value;
        }
        return starts.empty();
    }
};
