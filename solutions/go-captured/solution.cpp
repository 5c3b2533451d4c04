// Idea: one breadth-first search over the chain, then one over all the enemy chains that touch it.
// Cost: O(mn) time and memory.
// Subtle: an attacker's liberty may be far from the contact, and any one breathing attacker is enough.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool isCaptured(vector<vector<int>>& board, int r, int c) {
        const Survey victim = survey(board, {{r, c}}, board[r][c]);
        return !victim.breathes && survey(board, victim.enemies, 3 - board[r][c]).breathes;
    }

private:
    using Points = vector<pair<int, int>>;

    struct Survey {
        bool breathes = false;
        Points enemies;
    };

    // What lies next to the chains of `color` that hold the stones in `found`.
    static Survey survey(const vector<vector<int>>& board, Points found, int color) {
        const int m = board.size(), n = board[0].size();
        vector<bool> seen(m * n);
        for (const auto& [r, c] : found) seen[r * n + c] = true;
        Survey result;
        for (size_t head = 0; head < found.size(); ++head) {
            const auto [r, c] = found[head];
            for (const auto& [y, x] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (y < 0 || y >= m || x < 0 || x >= n || seen[y * n + x]) continue;
                seen[y * n + x] = true;
                if (board[y][x] == 0) {
                    result.breathes = true;
                } else {
                    (board[y][x] == color ? found : result.enemies).emplace_back(y, x);
                }
            }
        }
        return result;
    }
};
