// Idea: from the end, pass the spaces and then count the letters.
// Cost: O(n) time; O(1) memory.
// Subtle: the last word may start the string.
#include <string>
using namespace std;

class Solution {
public:
    int lengthOfLastWord(string s) {
        int end = ssize(s);
        while (s[end - 1] == ' ') --end;
        int start = end;
        while (start > 0 && s[start - 1] != ' ') --start;
        return end - start;
    }
};
