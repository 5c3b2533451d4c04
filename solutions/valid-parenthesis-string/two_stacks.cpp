// Idea: match each `)` with the latest `(`, or else with a star; then close what is left with later stars.
// Cost: O(n) time; O(n) memory.
// Subtle: the stacks hold positions, because a star closes only what comes before it.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool checkValidString(string s) {
        vector<int> opens, stars;
        for (int i = 0; i < ssize(s); ++i) {
            if (s[i] == '(') {
                opens.push_back(i);
            } else if (s[i] == '*') {
                stars.push_back(i);
            } else if (!opens.empty()) {
                opens.pop_back();
            } else if (!stars.empty()) {
                stars.pop_back();
            } else {
                return false;
            }
        }
        while (!opens.empty() && !stars.empty() && opens.back() < stars.back()) {
            opens.pop_back();
            stars.pop_back();
        }
        return opens.empty();
    }
};
