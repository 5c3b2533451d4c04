// Idea: between two prefixes, the last step removes a letter, adds one, or pairs the two last letters.
// Cost: O(mn) time and memory.
// Subtle: against an empty prefix the distance is the length, and not 0.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int minDistance(const string& word1, const string& word2) {
        const int m = ssize(word1), n = ssize(word2);
        vector<vector<int>> edits(m + 1, vector<int>(n + 1));
        for (int i = 0; i <= m; ++i) edits[i][0] = i;
        for (int j = 0; j <= n; ++j) edits[0][j] = j;
        for (int i = 1; i <= m; ++i) {
            for (int j = 1; j <= n; ++j) {
                const int paired = edits[i - 1][j - 1] + (word1[i - 1] == word2[j - 1] ? 0 : 1);
                edits[i][j] = min({paired, edits[i - 1][j] + 1, edits[i][j - 1] + 1});
            }
        }
        return edits[m][n];
    }
};
