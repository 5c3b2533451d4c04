// Idea: after each character, keep every number of open parentheses that some choice can leave.
// Cost: O(n^2) time; O(n) memory.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool checkValidString(string s) {
        const int n = ssize(s);
        vector<bool> possible(n + 1);
        possible[0] = true;
        for (const char c : s) {
            vector<bool> next(n + 1);
            for (int open = 0; open < n; ++open) {
                if (!possible[open]) continue;
                if (c != ')') next[open + 1] = true;
                if (c != '(' && open > 0) next[open - 1] = true;
                if (c == '*') next[open] = true;
            }
            possible = next;
        }
        return possible[0];
    }
};
