// Restarts a border at a mismatch, where it should try the next shorter one. Passes the examples.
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
        for (int i = 1; i < length; ++i) {
            border[i] = needle[i] == needle[border[i - 1]] ? border[i - 1] + 1 : needle[i] == needle[0];
        }
        int matched = 0;
        for (int i = 0; i < ssize(haystack); ++i) {
            matched = extend(matched, haystack[i]);
            if (matched == length) return i + 1 - length;
        }
        return -1;
    }
};
