// Idea: at each house, keep the best haul so far or add this house to the best from two houses back.
// Cost: O(n) time; O(1) memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        int two_back = 0, best = 0;
        for (const int cash : nums) {
            const int with_this = two_back + cash;
            two_back = best;
            best = max(best, with_this);
        }
        return best;
    }
};
