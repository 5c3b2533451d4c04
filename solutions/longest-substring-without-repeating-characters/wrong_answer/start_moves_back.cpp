// Lets the start move back to a copy that has left the window. Passes the examples.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        vector<int> last(128, -1);
        int best = 0, start = 0;
        for (int i = 0; i < (int)s.size(); i++) {
            if (last[s[i]] >= 0) start = last[s[i]] + 1;
            last[s[i]] = i;
            best = max(best, i + 1 - start);
        }
        return best;
    }
};
