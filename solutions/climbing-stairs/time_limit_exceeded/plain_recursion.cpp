// Follows every sequence of moves to its end.
#include <functional>
using namespace std;

class Solution {
public:
    int climbStairs(int n) {
        function<int(int)> from = [&](int step) {
            if (step >= n) return step == n ? 1 : 0;
            return from(step + 1) + from(step + 2);
        };
        return from(0);
    }
};
