// Recounts every eye after each round of dropping, and a line of false eyes falls one chain a round.
#include <map>
#include <set>
#include <vector>
using namespace std;

class Solution {
    int m, n, me;
    vector<int> cell, id;
    vector<vector<int>> parts;

    vector<int> near(int p) {
        vector<int> result;
        if (p >= n) result.push_back(p - n);
        if (p < (m - 1) * n) result.push_back(p + n);
        if (p % n) result.push_back(p - 1);
        if ((p + 1) % n) result.push_back(p + 1);
        return result;
    }

public:
    bool isUnconditionallyAlive(vector<vector<int>>& board, int r, int c) {
        m = board.size(), n = board[0].size(), me = board[r][c];
        for (auto& row : board) cell.insert(cell.end(), row.begin(), row.end());
        id.assign(m * n, -1);
        for (int s = 0; s < m * n; s++) {
            if (id[s] != -1) continue;
            id[s] = parts.size();
            vector<int> part{s};
            for (size_t k = 0; k < part.size(); k++) {
                for (int q : near(part[k])) {
                    if (id[q] == -1 && (cell[q] == me) == (cell[s] == me)) id[q] = id[s], part.push_back(q);
                }
            }
            parts.push_back(part);
        }
        vector<bool> dead(parts.size());
        for (bool again = true; again;) {
            again = false;
            vector<int> eyes(parts.size());
            for (auto& region : parts) {
                if (cell[region[0]] == me) continue;
                map<int, int> served;
                int gaps = 0;
                bool sound = true;
                for (int p : region) {
                    set<int> chains;
                    for (int q : near(p)) {
                        if (cell[q] == me) chains.insert(id[q]), sound &= !dead[id[q]];
                    }
                    if (cell[p] != 0) continue;
                    gaps++;
                    for (int chain : chains) served[chain]++;
                }
                for (auto [chain, count] : served) eyes[chain] += sound && count == gaps;
            }
            for (size_t k = 0; k < parts.size(); k++) {
                if (cell[parts[k][0]] == me && !dead[k] && eyes[k] < 2) dead[k] = again = true;
            }
        }
        return !dead[id[r * n + c]];
    }
};
