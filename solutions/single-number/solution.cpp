// Idea: under exclusive or each pair cancels, in any order.
// Cost: O(n) time; O(1) memory.
#include <vector>
using namespace std;

class Solution {
public:
    int singleNumber(vector<int>& nums) {
        int single = 0;
        for (const int value : nums) single ^= value;
        return single;
    }
};
