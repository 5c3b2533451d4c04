// Follows every partial occurrence to its end.
#include <string>
using namespace std;

class Solution {
public:
    int numDistinct(string s, string t) { return from(0, 0, s, t); }

private:
    int from(size_t i, size_t j, string& s, string& t) {
        if (j == t.size()) return 1;
        if (i == s.size()) return 0;
        return from(i + 1, j, s, t) + (s[i] == t[j] ? from(i + 1, j + 1, s, t) : 0);
    }
};
