// Idea: join equal neighbours into chains, and let each root remember whether its chain touches a gap.
// Cost: O(mn log mn) time at worst, with path halving; O(mn) memory.
// Subtle: a root that is merged away must hand its flag to the new root.
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    bool isAlive(vector<vector<int>>& board, int i, int j) {
        const int m = board.size(), n = board[0].size();
        if (i < 0 || i >= m || j < 0 || j >= n || board[i][j] == 0) return false;
        leader.resize(m * n);
        iota(leader.begin(), leader.end(), 0);
        breathes.assign(m * n, false);
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) {
                if (r + 1 < m) meet(r * n + c, board[r][c], (r + 1) * n + c, board[r + 1][c]);
                if (c + 1 < n) meet(r * n + c, board[r][c], r * n + c + 1, board[r][c + 1]);
            }
        }
        return breathes[find(i * n + j)];
    }

private:
    vector<int> leader;
    vector<bool> breathes;

    int find(int point) {
        while (leader[point] != point) point = leader[point] = leader[leader[point]];
        return point;
    }

    void meet(int first, int firstColor, int second, int secondColor) {
        const int a = find(first), b = find(second);
        if (firstColor == secondColor) {
            leader[b] = a;
            if (breathes[b]) breathes[a] = true;
        } else if (firstColor == 0) {
            breathes[b] = true;
        } else if (secondColor == 0) {
            breathes[a] = true;
        }
    }
};
