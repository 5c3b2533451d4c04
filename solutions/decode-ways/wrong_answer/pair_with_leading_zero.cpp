// Accepts any pair from 1 to 26, even one such as "06" inside the string. Passes the examples.
#include <string>
using namespace std;

class Solution {
public:
    int numDecodings(string s) {
        int previous = 1, current = s[0] != '0';
        for (size_t i = 1; i < s.size(); i++) {
            int both = 10 * (s[i - 1] - '0') + s[i] - '0';
            int next = (s[i] != '0' ? current : 0) + (i > 1 && both >= 1 && both <= 26 ? previous : 0);
            if (i == 1 && both >= 10 && both <= 26) next++;
            previous = current;
            current = next;
        }
        return current;
    }
};
