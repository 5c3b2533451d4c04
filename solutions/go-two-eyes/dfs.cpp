// Idea: Benson's algorithm, with one recursion to label the blocks and another to spread the dropping.
// Cost: O(mn) time; either recursion can be as deep as the board is large.
// Subtle: losing a chain spoils every region that it touches, not only the ones vital to it.
#include <algorithm>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool isUnconditionallyAlive(vector<vector<int>>& board, int r, int c) {
        const int m = board.size(), n = board[0].size();
        own = board[r][c];
        label.assign(m, vector<int>(n, -1));
        blocks.clear();
        for (int y = 0; y < m; ++y) {
            for (int x = 0; x < n; ++x) {
                if (label[y][x] >= 0) continue;
                blocks.emplace_back().isChain = board[y][x] == own;
                flood(board, y, x);
            }
        }
        for (int y = 0; y < m; ++y) {
            for (int x = 0; x < n; ++x) {
                if (board[y][x] != own) noteContacts(y, x, board[y][x] == 0);
            }
        }
        for (const Block& region : blocks) {
            for (int chain : region.vitalTo) ++blocks[chain].eyes;
        }
        for (Block& chain : blocks) {
            if (chain.isChain) dropIfWeak(chain);
        }
        return !blocks[label[r][c]].dropped;
    }

private:
    struct Block {
        bool isChain = false, dropped = false, hasGap = false;
        int eyes = 0;
        vector<int> regions;  // of a chain: those that it touches
        vector<int> vitalTo;  // of a region: the chains next to all of its empty points
    };

    static constexpr int turn[5] = {0, 1, 0, -1, 0};
    int own = 0;
    vector<vector<int>> label;
    vector<Block> blocks;

    bool inside(int r, int c) const { return r >= 0 && r < ssize(label) && c >= 0 && c < ssize(label[0]); }

    void flood(const vector<vector<int>>& board, int r, int c) {
        if (!inside(r, c) || label[r][c] >= 0 || (board[r][c] == own) != blocks.back().isChain) return;
        label[r][c] = blocks.size() - 1;
        for (int d = 0; d < 4; ++d) flood(board, r + turn[d], c + turn[d + 1]);
    }

    void noteContacts(int r, int c, bool isGap) {
        vector<int> chains;
        for (int d = 0; d < 4; ++d) {
            if (!inside(r + turn[d], c + turn[d + 1])) continue;
            const int id = label[r + turn[d]][c + turn[d + 1]];
            if (!blocks[id].isChain || ranges::count(chains, id) > 0) continue;
            chains.push_back(id);
            blocks[id].regions.push_back(label[r][c]);
        }
        if (!isGap) return;
        Block& region = blocks[label[r][c]];
        if (!region.hasGap) region.vitalTo = chains;
        region.hasGap = true;
        erase_if(region.vitalTo, [&](int id) { return ranges::count(chains, id) == 0; });
    }

    void dropIfWeak(Block& chain) {
        if (chain.dropped || chain.eyes >= 2) return;
        chain.dropped = true;
        for (int id : chain.regions) {
            if (exchange(blocks[id].dropped, true)) continue;
            for (int other : blocks[id].vitalTo) {
                --blocks[other].eyes;
                dropIfWeak(blocks[other]);
            }
        }
    }
};
