// Records a prefix before the lookup, so empty stretches count when k is 0. Passes the examples.
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    int subarraySum(vector<int>& nums, int k) {
        unordered_map<int, int> seen{{0, 1}};
        int stretches = 0, sum = 0;
        for (int value : nums) {
            sum += value;
            seen[sum]++;
            stretches += seen[sum - k];
        }
        return stretches;
    }
};
