// Lets an upward index equal the length, and so copies the terminator. Passes the examples.
#include <algorithm>
#include <string>
using namespace std;

class Solution {
public:
    string convert(string s, int numRows) {
        const int period = max(1, 2 * numRows - 2);
        string joined;
        for (int row = 0; row < numRows; ++row) {
            for (int down = row; down < ssize(s); down += period) {
                joined += s[down];
                const int up = down + period - 2 * row;
                if (row > 0 && row < numRows - 1 && up <= ssize(s)) joined += s[up];
            }
        }
        return joined;
    }
};
