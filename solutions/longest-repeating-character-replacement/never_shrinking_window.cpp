// Idea: a window works if its commonest letter leaves at most k others. Grow it if so, and slide it if not.
// Cost: O(n) time; O(1) memory.
// Subtle: `most` is never lowered. A stale value only keeps a width that was already reached.
#include <algorithm>
#include <array>
#include <string>
using namespace std;

class Solution {
public:
    int characterReplacement(string s, int k) {
        array<int, 26> copies{};
        int most = 0, start = 0;
        for (int end = 0; end < ssize(s); ++end) {
            ++copies[s[end] - 'A'];
            most = max(most, copies[s[end] - 'A']);
            if (end + 1 - start - most > k) --copies[s[start++] - 'A'];
        }
        return ssize(s) - start;
    }
};
