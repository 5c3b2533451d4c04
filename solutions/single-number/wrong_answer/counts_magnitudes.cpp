// Counts by absolute value, to have an index. Passes the examples.
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
public:
    int singleNumber(vector<int>& nums) {
        vector<int> counts(30001);
        for (int value : nums) counts[abs(value)]++;
        for (int value : nums) {
            if (counts[abs(value)] % 2 == 1) return value;
        }
        return 0;
    }
};
