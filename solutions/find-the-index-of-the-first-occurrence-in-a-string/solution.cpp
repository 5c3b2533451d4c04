// Idea: compare the needle with the haystack at each start in turn.
// Cost: O(n m) time at worst; O(1) memory.
// Subtle: the needle may be the longer, so the lengths are added rather than subtracted.
#include <string>
using namespace std;

class Solution {
public:
    int strStr(const string& haystack, const string& needle) {
        for (size_t start = 0; start + needle.size() <= haystack.size(); ++start) {
            if (haystack.compare(start, needle.size(), needle) == 0) return start;
        }
        return -1;
    }
};
