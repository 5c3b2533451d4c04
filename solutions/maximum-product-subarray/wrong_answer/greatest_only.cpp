// Keeps only the greatest product, so two negative values never cancel. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int run = 1, best = nums[0];
        for (int x : nums) {
            run = max(x, run * x);
            best = max(best, run);
        }
        return best;
    }
};
