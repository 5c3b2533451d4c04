// Idea: take one digit or two from the front, and remember the count for each remaining suffix.
// Cost: O(n) time and memory.
// Subtle: 0 is a real count, so it cannot mean "unknown".
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int numDecodings(const string& s) {
        vector<int> known(s.size(), -1);
        return from(0, s, known);
    }

private:
    static int from(int i, const string& s, vector<int>& known) {
        if (i == ssize(s)) return 1;
        if (s[i] == '0') return 0;
        if (known[i] < 0) {
            known[i] = from(i + 1, s, known);
            if (i + 1 < ssize(s) && 10 * (s[i] - '0') + (s[i + 1] - '0') <= 26)
                known[i] += from(i + 2, s, known);
        }
        return known[i];
    }
};
