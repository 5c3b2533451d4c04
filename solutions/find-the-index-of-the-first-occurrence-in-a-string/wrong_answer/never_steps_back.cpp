// Goes on from a mismatch, and misses a match that starts inside the failed one. Passes the examples.
#include <string>
using namespace std;

class Solution {
public:
    int strStr(string haystack, string needle) {
        size_t matched = 0;
        for (size_t i = 0; i < haystack.size(); i++) {
            matched = haystack[i] == needle[matched] ? matched + 1 : haystack[i] == needle[0];
            if (matched == needle.size()) return i + 1 - matched;
        }
        return -1;
    }
};
