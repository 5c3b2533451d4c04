// Searches afresh from every start.
#include <map>
#include <string>
using namespace std;

class Solution {
public:
    string minWindow(string s, string t) {
        map<char, int> wanted;
        for (char c : t) wanted[c]++;
        string best;
        for (size_t start = 0; start < s.size(); start++) {
            map<char, int> needed = wanted;
            size_t missing = t.size(), end = start;
            for (; end < s.size() && missing > 0; end++) {
                if (needed[s[end]]-- > 0) missing--;
            }
            if (missing == 0 && (best.empty() || end - start < best.size()))
                best = s.substr(start, end - start);
        }
        return best;
    }
};
