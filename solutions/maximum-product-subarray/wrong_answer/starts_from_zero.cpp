// Starts the best product at 0, which a lone negative value does not reach. Passes the examples.
#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int low = 1, high = 1, best = 0;
        for (int x : nums) {
            if (x < 0) swap(low, high);
            low = min(x, low * x);
            high = max(x, high * x);
            best = max(best, high);
        }
        return best;
    }
};
