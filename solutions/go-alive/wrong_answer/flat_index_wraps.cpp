// Flattens the board and tests only the flat index, so one row's end touches the next row's start.
#include <vector>
using namespace std;

class Solution {
public:
    bool isAlive(vector<vector<int>>& board, int i, int j) {
        int m = board.size(), n = board[0].size();
        if (i < 0 || i >= m || j < 0 || j >= n || !board[i][j]) return false;
        vector<int> flat, pending{i * n + j};
        for (auto& row : board) flat.insert(flat.end(), row.begin(), row.end());
        while (!pending.empty()) {
            int p = pending.back();
            pending.pop_back();
            for (int q : {p - n, p - 1, p + 1, p + n}) {
                if (q < 0 || q >= m * n) continue;
                if (flat[q] == 0) return true;
                if (flat[q] == board[i][j]) flat[q] = -1, pending.push_back(q);
            }
        }
        return false;
    }
};
