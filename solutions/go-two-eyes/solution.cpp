// Idea: Benson's algorithm: drop chains with fewer than two vital regions, and the regions that they touch.
// Cost: O(mn) time and memory, because a queue visits each dropped chain once.
// Subtle: a region includes enemy stones, and only its empty points have to be liberties of the chain.
#include <algorithm>
#include <array>
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    bool isUnconditionallyAlive(vector<vector<int>>& board, int r, int c) {
        rows = board.size();
        cols = board[0].size();
        stone.clear();
        for (const auto& row : board) stone.insert(stone.end(), row.begin(), row.end());
        color = board[r][c];
        findBlocks();

        const int blocks = members.size();
        vector<vector<int>> vitalTo(blocks);
        vector<int> eyes(blocks);
        for (int region = 0; region < blocks; ++region) {
            if (!isChain(region)) vitalTo[region] = chainsServedBy(region);
            for (int chain : vitalTo[region]) ++eyes[chain];
        }

        queue<int> dropped;
        for (int chain = 0; chain < blocks; ++chain) {
            if (isChain(chain) && eyes[chain] < 2) dropped.push(chain);
        }
        for (; !dropped.empty(); dropped.pop()) {
            for (int point : members[dropped.front()]) {
                for (int next : around(point)) {
                    for (int chain : vitalTo[block[next]]) {
                        if (--eyes[chain] == 1) dropped.push(chain);
                    }
                    vitalTo[block[next]].clear();
                }
            }
        }
        return eyes[block[r * cols + c]] >= 2;
    }

private:
    int rows = 0, cols = 0, color = 0;
    vector<int> stone;
    // A block is a chain of our colour or a region between those chains.
    vector<int> block;
    vector<vector<int>> members;

    bool isChain(int id) const { return stone[members[id][0]] == color; }

    // The point itself stands in for a neighbour that is off the board.
    array<int, 4> around(int point) const {
        const int r = point / cols, c = point % cols;
        return {r > 0 ? point - cols : point, r + 1 < rows ? point + cols : point, c > 0 ? point - 1 : point,
                c + 1 < cols ? point + 1 : point};
    }

    void findBlocks() {
        block.assign(stone.size(), -1);
        members.clear();
        for (int start = 0; start < rows * cols; ++start) {
            if (block[start] >= 0) continue;
            block[start] = members.size();
            vector<int>& points = members.emplace_back(1, start);
            for (size_t head = 0; head < points.size(); ++head) {
                for (int next : around(points[head])) {
                    if (block[next] >= 0 || (stone[next] == color) != (stone[start] == color)) continue;
                    block[next] = block[start];
                    points.push_back(next);
                }
            }
        }
    }

    // The chains that have every empty point of the region as a liberty.
    vector<int> chainsServedBy(int region) const {
        vector<int> chains;
        bool first = true;
        for (int point : members[region]) {
            if (stone[point] != 0) continue;
            vector<int> kept;
            for (int next : around(point)) {
                const int id = block[next];
                if (id == region || ranges::count(kept, id) > 0) continue;
                if (first || ranges::count(chains, id) > 0) kept.push_back(id);
            }
            chains = kept;
            first = false;
        }
        return chains;
    }
};
