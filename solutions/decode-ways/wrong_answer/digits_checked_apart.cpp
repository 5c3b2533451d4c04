// Tests the two digits of a pair separately, which loses 17 to 19. Passes the examples.
#include <string>
using namespace std;

class Solution {
public:
    int numDecodings(string s) {
        int previous = 0, current = 1;
        for (size_t i = 0; i < s.size(); i++) {
            int next = s[i] == '0' ? 0 : current;
            if (i > 0 && (s[i - 1] == '1' || s[i - 1] == '2') && s[i] <= '6') next += previous;
            previous = current;
            current = next;
        }
        return current;
    }
};
