// Drives a lap from every station that gains fuel.
#include <vector>
using namespace std;

class Solution {
public:
    int canCompleteCircuit(vector<int>& gas, vector<int>& cost) {
        const int n = ssize(gas);
        for (int start = 0; start < n; ++start) {
            if (n > 1 && gas[start] <= cost[start]) continue;
            int tank = 0;
            for (int i = start; i < start + n && tank >= 0; ++i) tank += gas[i % n] - cost[i % n];
            if (tank >= 0) return start;
        }
        return -1;
    }
};
