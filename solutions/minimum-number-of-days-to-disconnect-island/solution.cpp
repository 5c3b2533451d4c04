// Idea: the answer is at most 2, so count the islands as they are, then with each land cell removed in turn.
// Cost: O((mn)^2) time, which is small at 30x30; O(mn) memory.
// Subtle: no land at all also counts as disconnected, so one cell takes one day and two cells take two.
#include <vector>
using namespace std;

class Solution {
public:
    int minDays(vector<vector<int>>& grid) {
        if (islands(grid) != 1) return 0;
        for (auto& row : grid) {
            for (int& cell : row) {
                if (cell == 0) continue;
                cell = 0;
                if (islands(grid) != 1) return 1;
                cell = 1;
            }
        }
        // Some cell has at most two neighbours, and removing those cuts it off or leaves nothing.
        return 2;
    }

private:
    static int islands(vector<vector<int>> land) {
        int found = 0;
        for (int r = 0; r < ssize(land); ++r) {
            for (int c = 0; c < ssize(land[r]); ++c) {
                if (land[r][c] == 1) ++found, submerge(land, r, c);
            }
        }
        return found;
    }

    static void submerge(vector<vector<int>>& land, int r, int c) {
        land[r][c] = 0;
        if (c + 1 < ssize(land[r]) && land[r][c + 1] == 1) submerge(land, r, c + 1);
        if (c > 0 && land[r][c - 1] == 1) submerge(land, r, c - 1);
        if (r + 1 < ssize(land) && land[r + 1][c] == 1) submerge(land, r + 1, c);
        if (r > 0 && land[r - 1][c] == 1) submerge(land, r - 1, c);
    }
};
