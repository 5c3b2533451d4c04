// Idea: keep the longest window that has no letter more often than s1. If it is as long as s1, it matches.
// Cost: O(n + m) time; O(1) memory.
#include <array>
#include <string>
using namespace std;

class Solution {
public:
    bool checkInclusion(const string& s1, const string& s2) {
        array<int, 26> unused{};
        for (const char letter : s1) ++unused[letter - 'a'];
        for (int start = 0, end = 0; end < ssize(s2); ++end) {
            --unused[s2[end] - 'a'];
            while (unused[s2[end] - 'a'] < 0) ++unused[s2[start++] - 'a'];
            if (end + 1 - start == ssize(s1)) return true;
        }
        return false;
    }
};
