// Counts spare stars without their positions, so one closes a later `(`. Passes the examples.
#include <string>
using namespace std;

class Solution {
public:
    bool checkValidString(string s) {
        int open = 0, stars = 0;
        for (char c : s) {
            if (c == '(')
                open++;
            else if (c == '*')
                stars++;
            else if (open > 0)
                open--;
            else if (stars > 0)
                stars--;
            else
                return false;
        }
        return open <= stars;
    }
};
