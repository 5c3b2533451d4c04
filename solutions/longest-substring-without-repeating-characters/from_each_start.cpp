// Idea: from each start, read on until a character repeats.
// Cost: O(95 n) time, since there are only 95 characters; O(1) memory.
#include <algorithm>
#include <array>
#include <string>
using namespace std;

class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        int best = 0;
        for (int start = 0; start < ssize(s); ++start) {
            array<bool, 128> seen{};
            int end = start;
            while (end < ssize(s) && !seen[s[end]]) seen[s[end++]] = true;
            best = max(best, end - start);
        }
        return best;
    }
};
