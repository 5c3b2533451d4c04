// Adds up every stretch from scratch.
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    int subarraySum(vector<int>& nums, int k) {
        int stretches = 0;
        for (auto first = nums.begin(); first != nums.end(); ++first) {
            for (auto last = first; last != nums.end(); ++last)
                stretches += accumulate(first, last + 1, 0) == k;
        }
        return stretches;
    }
};
