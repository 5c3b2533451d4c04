// Idea: a ")" pairs with the bracket before the stretch that precedes it, and joins the stretch before that.
// Cost: O(n) time; O(n) memory.
#include <algorithm>
#include <iterator>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int longestValidParentheses(string s) {
        vector<int> ending_before(s.size() + 1);
        for (int i = 0; i < ssize(s); ++i) {
            const int partner = i - ending_before[i] - 1;
            if (s[i] == ')' && partner >= 0 && s[partner] == '(') {
                ending_before[i + 1] = i - partner + 1 + ending_before[partner];
            }
        }
        return ranges::max(ending_before);
    }
};
