// Idea: reverse the whole string, then move each word left over the spare spaces and turn it back.
// Cost: O(n) time; O(1) memory.
// Subtle: writing never overtakes reading, since each space that is written stands for one that was read.
#include <algorithm>
#include <string>
using namespace std;

class Solution {
public:
    string reverseWords(string s) {
        ranges::reverse(s);
        int written = 0;
        for (int read = 0; read < ssize(s); ++read) {
            if (s[read] == ' ') continue;
            if (written > 0) s[written++] = ' ';
            const int start = written;
            while (read < ssize(s) && s[read] != ' ') s[written++] = s[read++];
            reverse(s.begin() + start, s.begin() + written);
        }
        s.resize(written);
        return s;
    }
};
