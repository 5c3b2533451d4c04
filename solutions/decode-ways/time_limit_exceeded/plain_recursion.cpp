// Follows every reading to its end.
#include <string>
using namespace std;

class Solution {
public:
    int numDecodings(string s) { return from(0, s); }

private:
    int from(size_t i, string& s) {
        if (i == s.size()) return 1;
        if (s[i] == '0') return 0;
        int ways = from(i + 1, s);
        if (i + 1 < s.size() && stoi(s.substr(i, 2)) <= 26) ways += from(i + 2, s);
        return ways;
    }
};
