// Idea: if the tank runs dry after some station, no start since the current one does better, so try the
// next.
// Cost: O(n) time; O(1) memory.
// Subtle: the last start tried completes the lap exactly if the ring has enough fuel in all.
#include <vector>
using namespace std;

class Solution {
public:
    int canCompleteCircuit(vector<int>& gas, vector<int>& cost) {
        int start = 0, tank = 0, total = 0;
        for (int i = 0; i < ssize(gas); ++i) {
            tank += gas[i] - cost[i];
            total += gas[i] - cost[i];
            if (tank < 0) {
                start = i + 1;
                tank = 0;
            }
        }
        return total < 0 ? -1 : start;
    }
};
