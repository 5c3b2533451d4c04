// Idea: the numbers of open parentheses that a prefix can leave form a range, so track its two ends.
// Cost: O(n) time; O(1) memory.
// Subtle: the low end stops at zero, since a choice that closes too much is no longer a choice.
#include <algorithm>
#include <string>
using namespace std;

class Solution {
public:
    bool checkValidString(string s) {
        int fewest = 0, most = 0;
        for (const char c : s) {
            fewest = max(0, fewest + (c == '(' ? 1 : -1));
            most += c == ')' ? -1 : 1;
            if (most < 0) return false;
        }
        return fewest == 0;
    }
};
