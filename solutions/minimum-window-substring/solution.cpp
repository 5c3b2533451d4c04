// Idea: grow a window on the right, and while it covers t, note it and shrink it on the left.
// Cost: O(m + n) time; O(1) memory.
// Subtle: `needed` goes below zero for spare copies, whose coming and going leaves `missing` as it is.
#include <array>
#include <string>
using namespace std;

class Solution {
public:
    string minWindow(const string& s, const string& t) {
        array<int, 128> needed{};
        for (const char letter : t) ++needed[letter];
        int missing = ssize(t), start = 0;
        int best_start = 0, best_length = 0;
        for (int end = 0; end < ssize(s); ++end) {
            if (needed[s[end]] > 0) --missing;
            --needed[s[end]];
            for (; missing == 0; ++start) {
                if (best_length == 0 || end + 1 - start < best_length) {
                    best_start = start;
                    best_length = end + 1 - start;
                }
                ++needed[s[start]];
                if (needed[s[start]] > 0) ++missing;
            }
        }
        return s.substr(best_start, best_length);
    }
};
