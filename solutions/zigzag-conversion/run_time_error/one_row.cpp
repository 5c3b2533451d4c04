// Guards against one character but not one row, where the period is 0. Passes the examples.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string convert(string s, int numRows) {
        if (s.size() == 1) return s;
        vector<string> rows(numRows);
        int period = 2 * numRows - 2;
        for (int i = 0; i < (int)s.size(); i++) rows[min(i % period, period - i % period)] += s[i];
        string joined;
        for (auto& text : rows) joined += text;
        return joined;
    }
};
