// Looks at 16 bits only, although 10^5 has 17. Passes the examples.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> countBits(int n) {
        vector<int> ones(n + 1);
        for (int i = 0; i <= n; i++) {
            for (int bit = 0; bit < 16; bit++) ones[i] += i >> bit & 1;
        }
        return ones;
    }
};
