// Idea: slide a window whose start jumps past the previous copy of each character that enters.
// Cost: O(n) time; O(1) memory.
// Subtle: that copy may lie before the window, and the start must never move back.
#include <algorithm>
#include <array>
#include <string>
using namespace std;

class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        array<int, 128> after_last{};
        int best = 0, start = 0;
        for (int i = 0; i < ssize(s); ++i) {
            start = max(start, after_last[s[i]]);
            after_last[s[i]] = i + 1;
            best = max(best, i + 1 - start);
        }
        return best;
    }
};
