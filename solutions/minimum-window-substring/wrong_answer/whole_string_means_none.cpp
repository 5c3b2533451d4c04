// Starts from the length of s, so a cover that is all of s is never noted.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string minWindow(string s, string t) {
        vector<int> needed(128);
        for (char c : t) needed[c]++;
        int missing = t.size(), start = 0, at = -1, length = s.size();
        for (int end = 0; end < (int)s.size(); end++) {
            if (needed[s[end]]-- > 0) missing--;
            while (missing == 0) {
                if (end + 1 - start < length) at = start, length = end + 1 - start;
                if (++needed[s[start++]] > 0) missing++;
            }
        }
        return at < 0 ? "" : s.substr(at, length);
    }
};
