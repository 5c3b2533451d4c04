// Idea: a number has the ones of its half, and one more if it is odd.
// Cost: O(n) time; O(1) memory besides the answer.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> countBits(int n) {
        vector<int> ones(n + 1);
        for (int i = 1; i <= n; ++i) ones[i] = ones[i / 2] + i % 2;
        return ones;
    }
};
