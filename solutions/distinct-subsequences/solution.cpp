// Idea: count the ways to spell each prefix of `t`; a letter of `s` extends those that it continues.
// Cost: O(mn) time; O(n) memory.
// Subtle: counts on the way can be huge. Unsigned sums wrap, which leaves an answer that fits exact.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int numDistinct(const string& s, const string& t) {
        vector<unsigned> ways(t.size() + 1);
        ways[0] = 1;
        for (const char letter : s) {
            // Backwards, so that the letter is used at most once.
            for (int j = ssize(t); j > 0; --j) {
                if (t[j - 1] == letter) ways[j] += ways[j - 1];
            }
        }
        return static_cast<int>(ways.back());
    }
};
