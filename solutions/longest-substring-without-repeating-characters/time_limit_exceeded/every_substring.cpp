// Builds the set of characters of every substring.
#include <algorithm>
#include <set>
#include <string>
using namespace std;

class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        int best = 0, n = s.size();
        for (int i = 0; i < n; i++) {
            for (int j = i + 1; j <= n; j++) {
                set<char> letters(s.begin() + i, s.begin() + j);
                if ((int)letters.size() == j - i) best = max(best, j - i);
            }
        }
        return best;
    }
};
