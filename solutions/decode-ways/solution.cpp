// Idea: the last letter of a prefix is its last digit or its last two, so two earlier counts add up.
// Cost: O(n) time; O(1) memory.
// Subtle: a 0 is no letter alone, and cannot begin a pair.
#include <string>
using namespace std;

class Solution {
public:
    int numDecodings(const string& s) {
        int previous = 0, current = 1;
        for (int i = 0; i < ssize(s); ++i) {
            int next = s[i] == '0' ? 0 : current;
            if (i > 0 && (s[i - 1] == '1' || (s[i - 1] == '2' && s[i] <= '6'))) next += previous;
            previous = current;
            current = next;
        }
        return current;
    }
};
