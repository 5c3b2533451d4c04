// Idea: after a mismatch, keep the longest border of what has matched: a proper suffix that is also a
// prefix.
// Cost: O(n + m) time; O(m) memory.
// Subtle: the borders come from the same step, with the needle matched against itself.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int strStr(string haystack, string needle) {
        const int length = ssize(needle);
        vector<int> border(length);
        const auto extend = [&](int matched, char c) {
            while (matched > 0 && needle[matched] != c) matched = border[matched - 1];
            return needle[matched] == c ? matched + 1 : 0;
        };
        for (int i = 1; i < length; ++i) border[i] = extend(border[i - 1], needle[i]);
        int matched = 0;
        for (int i = 0; i < ssize(haystack); ++i) {
            matched = extend(matched, haystack[i]);
            if (matched == length) return i + 1 - length;
        }
        return -1;
    }
};
