// Idea: count the letters of the current word, and remember the count at each letter.
// Cost: O(n) time; O(1) memory.
#include <string>
using namespace std;

class Solution {
public:
    int lengthOfLastWord(const string& s) {
        int run = 0, last = 0;
        for (const char c : s) {
            run = c == ' ' ? 0 : run + 1;
            if (run > 0) last = run;
        }
        return last;
    }
};
