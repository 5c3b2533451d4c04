// Idea: depth-first search on an explicit stack whose frames remember the next direction to try.
// Cost: O(mn) time and memory, none of it on the call stack.
// Subtle: the stack is the path itself, so a cell's parent is the frame below it.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        const int rows = grid.size(), cols = grid[0].size();
        vector<vector<char>> seen(rows, vector<char>(cols, false));
        for (int r = 0; r < rows; ++r) {
            for (int c = 0; c < cols; ++c) {
                if (!seen[r][c] && findsCycle(grid, seen, r, c)) return true;
            }
        }
        return false;
    }

private:
    struct Frame {
        int row, col, nextStep;
    };
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    vector<Frame> path;

    bool findsCycle(const vector<vector<char>>& grid, vector<vector<char>>& seen, int row, int col) {
        const int rows = grid.size(), cols = grid[0].size();
        seen[row][col] = true;
        path.assign({{-1, -1, 0}, {row, col, 0}});  // the first frame stands in for the start's parent
        while (path.size() > 1) {
            Frame& top = path.back();
            if (top.nextStep == 4) {
                path.pop_back();
                continue;
            }
            const auto& [dr, dc] = steps[top.nextStep++];
            const int nr = top.row + dr, nc = top.col + dc;
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || grid[nr][nc] != grid[row][col]) continue;
            const Frame& parent = path[path.size() - 2];
            if (nr == parent.row && nc == parent.col) continue;
            if (seen[nr][nc]) return true;
            seen[nr][nc] = true;
            path.push_back({nr, nc, 0});
        }
        return false;
    }
};
