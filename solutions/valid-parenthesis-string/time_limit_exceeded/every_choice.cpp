// Tries all three meanings of each star, and remembers nothing.
#include <string>
using namespace std;

class Solution {
public:
    bool checkValidString(string s) { return from(s, 0, 0); }

private:
    bool from(const string& s, int i, int open) {
        if (open < 0) return false;
        if (i == (int)s.size()) return open == 0;
        if (s[i] != '*') return from(s, i + 1, open + (s[i] == '(' ? 1 : -1));
        return from(s, i + 1, open) || from(s, i + 1, open + 1) || from(s, i + 1, open - 1);
    }
};
