// Balances two counters from the left only, so an unclosed bracket hides all that follows.
#include <algorithm>
#include <string>
using namespace std;

class Solution {
public:
    int longestValidParentheses(string s) {
        int open = 0, closed = 0, best = 0;
        for (char c : s) {
            (c == '(' ? open : closed)++;
            if (open == closed) best = max(best, 2 * open);
            if (closed > open) open = closed = 0;
        }
        return best;
    }
};
