// Tries dropping either letter at every mismatch, and remembers nothing.
#include <algorithm>
#include <string>
using namespace std;

class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        return common(text1, text2, text1.size(), text2.size());
    }

private:
    int common(string& a, string& b, int i, int j) {
        if (i == 0 || j == 0) return 0;
        if (a[i - 1] == b[j - 1]) return 1 + common(a, b, i - 1, j - 1);
        return max(common(a, b, i - 1, j), common(a, b, i, j - 1));
    }
};
