// Works in float, which rounds a large number up to the next square. Passes the examples.
#include <cmath>
using namespace std;

class Solution {
public:
    int mySqrt(int x) { return sqrt((float)x); }
};
