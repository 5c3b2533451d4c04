// Idea: cancel pairs of different values. The majority outnumbers all the rest, so it is left (Boyer-Moore).
// Cost: O(n) time; O(1) memory.
#include <vector>
using namespace std;

class Solution {
public:
    int majorityElement(vector<int>& nums) {
        int candidate = 0, lead = 0;
        for (const int value : nums) {
            if (lead == 0) candidate = value;
            lead += value == candidate ? 1 : -1;
        }
        return candidate;
    }
};
