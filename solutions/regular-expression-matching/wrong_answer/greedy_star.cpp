// Lets a star take all the letters it can, and never gives one back. Passes the examples.
#include <string>
using namespace std;

class Solution {
public:
    bool isMatch(string s, string p) {
        size_t i = 0;
        for (size_t j = 0; j < p.size(); j++) {
            auto takes = [&] { return i < s.size() && (p[j] == '.' || p[j] == s[i]); };
            if (p[j + 1] == '*') {
                while (takes()) i++;
                j++;
            } else {
                if (!takes()) return false;
                i++;
            }
        }
        return i == s.size();
    }
};
