// Idea: join the land into sets that know their areas. A cell of water is then worth 1 plus the sets beside
// it.
// Cost: nearly O(n^2) time; O(n^2) memory.
// Subtle: one island may touch a cell on several sides, and there may be no water at all.
#include <algorithm>
#include <numeric>
#include <set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int largestIsland(vector<vector<int>>& grid) {
        const int n = grid.size();
        parent.resize(n * n);
        iota(parent.begin(), parent.end(), 0);
        area.assign(n * n, 1);
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < n; ++c) {
                if (grid[r][c] == 0) continue;
                if (r > 0 && grid[r - 1][c] == 1) unite(r * n + c, (r - 1) * n + c);
                if (c > 0 && grid[r][c - 1] == 1) unite(r * n + c, r * n + c - 1);
            }
        }
        int largest = ranges::max(area);
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < n; ++c) {
                if (grid[r][c] != 0) continue;
                set<int> touching;
                for (const auto& [dr, dc] : steps) {
                    const int nr = r + dr, nc = c + dc;
                    if (nr < 0 || nr >= n || nc < 0 || nc >= n || grid[nr][nc] == 0) continue;
                    touching.insert(find(nr * n + nc));
                }
                int joined = 1;
                for (const int island : touching) joined += area[island];
                largest = max(largest, joined);
            }
        }
        return largest;
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    vector<int> parent;
    vector<int> area;  // of each root's set

    int find(int cell) {
        while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
        return cell;
    }

    void unite(int first, int second) {
        int small = find(first), large = find(second);
        if (small == large) return;
        if (area[small] > area[large]) swap(small, large);
        parent[small] = large;
        area[large] += area[small];
    }
};
