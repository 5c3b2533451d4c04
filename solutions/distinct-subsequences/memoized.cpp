// Idea: skip the next letter of `s`, or pair it with the next of `t`; remember each pair of positions.
// Cost: O(mn) time and memory.
// Subtle: only pairs that can be reached are counted, and none of those counts exceeds the answer.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int numDistinct(const string& s, const string& t) {
        known.assign(s.size(), vector<int>(t.size(), -1));
        return from(0, 0, s, t);
    }

private:
    vector<vector<int>> known;

    int from(size_t i, size_t j, const string& s, const string& t) {
        if (j == t.size()) return 1;
        if (s.size() - i < t.size() - j) return 0;
        int& ways = known[i][j];
        if (ways < 0) ways = from(i + 1, j, s, t) + (s[i] == t[j] ? from(i + 1, j + 1, s, t) : 0);
        return ways;
    }
};
