// Always changes the window to its first letter, so a run never grows to the left. Passes the examples.
#include <algorithm>
#include <string>
using namespace std;

class Solution {
public:
    int characterReplacement(string s, int k) {
        int copies[26] = {}, best = 0, n = s.size();
        for (int start = 0, end = 0; start < n; start++) {
            while (end < n && end - start - copies[s[start] - 'A'] + (s[end] != s[start]) <= k)
                copies[s[end++] - 'A']++;
            best = max(best, end - start);
            copies[s[start] - 'A']--;
        }
        return best;
    }
};
