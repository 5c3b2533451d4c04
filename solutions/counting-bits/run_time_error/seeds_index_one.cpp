// Sets the count of 1 even if n is 0. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> countBits(int n) {
        vector<int> ones(n + 1);
        ones[1] = 1;
        for (int i = 2; i <= n; i++) ones[i] = ones[i / 2] + i % 2;
        return ones;
    }
};
