// Tries all three edits at every mismatch, and remembers nothing.
#include <algorithm>
#include <string>
using namespace std;

class Solution {
public:
    int minDistance(string word1, string word2) { return edits(word1, word2, word1.size(), word2.size()); }

private:
    int edits(string& a, string& b, int i, int j) {
        if (i == 0 || j == 0) return i + j;
        if (a[i - 1] == b[j - 1]) return edits(a, b, i - 1, j - 1);
        return 1 + min({edits(a, b, i - 1, j - 1), edits(a, b, i - 1, j), edits(a, b, i, j - 1)});
    }
};
