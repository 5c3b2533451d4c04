// Idea: slide a window as long as s1 over s2, and keep its letter counts up to date.
// Cost: O(26 n + m) time; O(1) memory.
#include <array>
#include <string>
using namespace std;

class Solution {
public:
    bool checkInclusion(const string& s1, const string& s2) {
        const int width = ssize(s1);
        array<int, 26> wanted{}, window{};
        for (const char letter : s1) ++wanted[letter - 'a'];
        for (int end = 0; end < ssize(s2); ++end) {
            ++window[s2[end] - 'a'];
            if (end >= width) --window[s2[end - width] - 'a'];
            if (window == wanted) return true;
        }
        return false;
    }
};
