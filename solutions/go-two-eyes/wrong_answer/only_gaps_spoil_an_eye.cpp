// Misses a dropped chain that touches an eye only at an enemy stone.
#include <algorithm>
#include <map>
#include <set>
#include <vector>
using namespace std;

class Solution {
    vector<vector<int>> tag;

    int tagAt(size_t r, size_t c) { return r < tag.size() && c < tag[0].size() ? tag[r][c] : -1; }

    void spread(vector<vector<int>>& b, int r, int c, int own, int id) {
        if (tagAt(r, c) != 0 || (b[r][c] == own) != (id > 0)) return;
        tag[r][c] = id;
        for (int d = 1; d < 9; d += 2) spread(b, r + d / 3 - 1, c + d % 3 - 1, own, id);
    }

public:
    bool isUnconditionallyAlive(vector<vector<int>>& board, int r, int c) {
        int rows = board.size(), cols = board[0].size(), own = board[r][c];
        tag.assign(rows, vector<int>(cols));
        for (int k = 0; k < rows * cols; k++) {
            spread(board, k / cols, k % cols, own, board[k / cols][k % cols] == own ? k + 1 : -k - 2);
        }
        map<int, int> gaps;
        map<int, map<int, int>> liberties;  // by region, then by chain
        for (int k = 0; k < rows * cols; k++) {
            int y = k / cols, x = k % cols;
            if (board[y][x] != 0) continue;
            gaps[tag[y][x]]++;
            for (int id : set<int>{tagAt(y - 1, x), tagAt(y + 1, x), tagAt(y, x - 1), tagAt(y, x + 1)}) {
                if (id > 0) liberties[tag[y][x]][id]++;
            }
        }
        while (true) {
            map<int, int> vital;
            for (auto& [region, chains] : liberties) {
                for (auto [chain, count] : chains) vital[chain] += count == gaps[region];
            }
            auto spoiled = [&](auto& entry) {
                return ranges::any_of(entry.second, [&](auto chain) { return vital[chain.first] < 2; });
            };
            if (erase_if(liberties, spoiled) == 0) return vital[tag[r][c]] >= 2;
        }
    }
};
