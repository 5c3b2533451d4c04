// Idea: from each power of two on, the counts so far repeat with one more.
// Cost: O(n) time; O(1) memory besides the answer.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> countBits(int n) {
        vector<int> ones(n + 1);
        for (int power = 1; power <= n; power *= 2) {
            for (int i = 0; i < power && power + i <= n; ++i) ones[power + i] = ones[i] + 1;
        }
        return ones;
    }
};
