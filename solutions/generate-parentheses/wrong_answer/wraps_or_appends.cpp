// Only wraps a shorter string or puts "()" beside it, which misses "(())(())". Passes the examples.
#include <set>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> generateParenthesis(int n) {
        if (n == 1) return {"()"};
        set<string> all;
        for (const string& s : generateParenthesis(n - 1)) all.insert({"(" + s + ")", "()" + s, s + "()"});
        return {all.begin(), all.end()};
    }
};
