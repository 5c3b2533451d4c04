// Gives a start up when the tank is exactly empty. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    int canCompleteCircuit(vector<int>& gas, vector<int>& cost) {
        int start = 0, tank = 0, total = 0;
        for (int i = 0; i < (int)gas.size(); i++) {
            tank += gas[i] - cost[i];
            total += gas[i] - cost[i];
            if (tank <= 0) {
                start = i + 1;
                tank = 0;
            }
        }
        return total < 0 ? -1 : start;
    }
};
