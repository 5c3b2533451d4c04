// Idea: count the cells from which a recursive flood finds land, erasing each island as it goes.
// Cost: O(mn) time; the recursion can be as deep as an island is large.
// Subtle: all four directions are needed, because an island can curl back above or left of its first cell.
#include <vector>
using namespace std;

class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int islands = 0;
        for (int r = 0; r < ssize(grid); ++r) {
            for (int c = 0; c < ssize(grid[r]); ++c) {
                islands += grid[r][c] == '1';
                flood(grid, r, c);
            }
        }
        return islands;
    }

private:
    void flood(vector<vector<char>>& grid, int r, int c) {
        if (r < 0 || r == ssize(grid) || c < 0 || c == ssize(grid[r]) || grid[r][c] == '0') return;
        grid[r][c] = '0';
        flood(grid, r, c + 1);
        flood(grid, r, c - 1);
        flood(grid, r + 1, c);
        flood(grid, r - 1, c);
    }
};
