// Idea: extend a prefix by "(" while any are left, and by ")" while one is open.
// Cost: O(n) time for each of the Catalan(n) strings; O(n) memory beyond the answer.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> generateParenthesis(int n) {
        vector<string> all;
        string prefix;
        extend(prefix, n, 0, all);
        return all;
    }

private:
    static void extend(string& prefix, int unused, int open, vector<string>& all) {
        if (unused == 0 && open == 0) all.push_back(prefix);
        if (unused > 0) {
            prefix.push_back('(');
            extend(prefix, unused - 1, open + 1, all);
            prefix.pop_back();
        }
        if (open > 0) {
            prefix.push_back(')');
            extend(prefix, unused, open - 1, all);
            prefix.pop_back();
        }
    }
};
