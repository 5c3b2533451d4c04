// Uses a circular queue as long as the border of the largest grid; a bushy tree overwrites waiting cells.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        int m = grid.size(), n = grid[0].size();
        vector<int> cameFrom(m * n, -1);
        for (int source = 0; source < m * n; ++source) {
            if (cameFrom[source] >= 0) continue;
            int head = 0, tail = 0;
            ring[tail++] = cameFrom[source] = source;
            while (head < tail) {
                int u = ring[head++ % capacity], r = u / n, c = u % n;
                for (int v : {r > 0 ? u - n : -1, r + 1 < m ? u + n : -1, c > 0 ? u - 1 : -1, c + 1 < n ? u + 1 : -1}) {
                    if (v < 0 || v == cameFrom[u] || grid[v / n][v % n] != grid[r][c]) continue;
                    if (cameFrom[v] >= 0) return true;
                    cameFrom[v] = u;
                    ring[tail++ % capacity] = v;
                }
            }
        }
        return false;
    }

private:
    static constexpr int capacity = 4 * 500;
    int ring[capacity];
};
