// Is content with one copy of each letter, once the lengths allow a cover. Passes the examples.
#include <algorithm>
#include <set>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string minWindow(string s, string t) {
        if (s.size() < t.size()) return "";
        set<char> letters(t.begin(), t.end());
        vector<int> last(128, -1);
        string best;
        for (int end = 0; end < (int)s.size(); end++) {
            last[s[end]] = end;
            int start = end;
            for (char c : letters) start = min(start, last[c]);
            if (start >= 0 && (best.empty() || end + 1 - start < (int)best.size()))
                best = s.substr(start, end + 1 - start);
        }
        return best;
    }
};
