// Counts the letters afresh from every start.
#include <algorithm>
#include <map>
#include <string>
using namespace std;

class Solution {
public:
    int characterReplacement(string s, int k) {
        int best = 0, n = s.size();
        for (int start = 0; start < n; start++) {
            map<char, int> copies;
            for (int end = start, most = 0; end < n; end++) {
                most = max(most, ++copies[s[end]]);
                if (end + 1 - start - most <= k) best = max(best, end + 1 - start);
            }
        }
        return best;
    }
};
