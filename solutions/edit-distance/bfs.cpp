// Idea: search pairs of positions breadth first, one edit to a level, passing equal letters for free.
// Cost: O(mn) time and memory.
// Subtle: pairing two equal letters is never worse than editing one of them.
#include <string>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int minDistance(const string& word1, const string& word2) {
        const int m = ssize(word1), n = ssize(word2);
        vector<vector<bool>> seen(m + 1, vector<bool>(n + 1));
        vector<pair<int, int>> level{{0, 0}};
        for (int edits = 0;; ++edits) {
            vector<pair<int, int>> next;
            for (auto [i, j] : level) {
                while (i < m && j < n && !seen[i][j] && word1[i] == word2[j]) {
                    seen[i][j] = true;
                    ++i;
                    ++j;
                }
                if (i == m && j == n) return edits;
                if (seen[i][j]) continue;
                seen[i][j] = true;
                if (i < m) next.emplace_back(i + 1, j);
                if (j < n) next.emplace_back(i, j + 1);
                if (i < m && j < n) next.emplace_back(i + 1, j + 1);
            }
            level.swap(next);
        }
    }
};
