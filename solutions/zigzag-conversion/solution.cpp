// Idea: keep a string for each row, and walk down and up through them.
// Cost: O(n + numRows) time and memory.
// Subtle: with one row there is nowhere to turn to.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string convert(string s, int numRows) {
        if (numRows == 1) return s;
        vector<string> rows(numRows);
        int row = 0, step = 1;
        for (const char c : s) {
            rows[row] += c;
            row += step;
            if (row == 0 || row == numRows - 1) step = -step;
        }
        string joined;
        for (const string& text : rows) joined += text;
        return joined;
    }
};
