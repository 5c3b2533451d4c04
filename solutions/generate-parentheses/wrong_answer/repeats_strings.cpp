// Inserts "()" at every position, and keeps the repeats.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> generateParenthesis(int n) {
        if (n == 1) return {"()"};
        vector<string> all;
        for (const string& s : generateParenthesis(n - 1)) {
            for (size_t i = 0; i < s.size(); i++) all.push_back(s.substr(0, i) + "()" + s.substr(i));
        }
        return all;
    }
};
