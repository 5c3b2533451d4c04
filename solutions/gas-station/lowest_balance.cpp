// Idea: drive from station 0 and allow debt. From where the balance is lowest, it never falls below zero.
// Cost: O(n) time; O(1) memory.
#include <vector>
using namespace std;

class Solution {
public:
    int canCompleteCircuit(vector<int>& gas, vector<int>& cost) {
        int start = 0, lowest = 0, balance = 0;
        for (int i = 0; i < ssize(gas); ++i) {
            if (balance < lowest) {
                lowest = balance;
                start = i;
            }
            balance += gas[i] - cost[i];
        }
        return balance < 0 ? -1 : start;
    }
};
