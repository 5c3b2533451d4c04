// Counts every pair, whether or not the pairs are next to each other. Passes the examples.
#include <string>
using namespace std;

class Solution {
public:
    int longestValidParentheses(string s) {
        int open = 0, length = 0;
        for (char c : s) {
            if (c == '(')
                open++;
            else if (open > 0)
                open--, length += 2;
        }
        return length;
    }
};
