// Idea: stack the indices of unpaired brackets; after a pairing, the stretch reaches back to the top one.
// Cost: O(n) time; O(n) memory.
// Subtle: the bottom entry is a barrier: -1 at first, later the last ")" that found no partner.
#include <algorithm>
#include <iterator>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int longestValidParentheses(string s) {
        vector<int> unpaired{-1};
        int longest = 0;
        for (int i = 0; i < ssize(s); ++i) {
            if (s[i] == '(') {
                unpaired.push_back(i);
            } else if (unpaired.size() == 1) {
                unpaired[0] = i;
            } else {
                unpaired.pop_back();
                longest = max(longest, i - unpaired.back());
            }
        }
        return longest;
    }
};
