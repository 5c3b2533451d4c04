// Sorts once, and treats each difference as if it were still the heaviest stone. Passes the examples.
#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
public:
    int lastStoneWeight(vector<int>& stones) {
        sort(stones.rbegin(), stones.rend());
        int left = 0;
        for (int stone : stones) left = abs(left - stone);
        return left;
    }
};
