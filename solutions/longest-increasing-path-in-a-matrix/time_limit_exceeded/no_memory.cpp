// Walks every rising path.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        const int m = matrix.size(), n = matrix[0].size();
        int longest = 0;
        for (int r = 0; r < m; ++r) {
            for (int c = 0; c < n; ++c) longest = max(longest, longest_from(matrix, r, c));
        }
        return longest;
    }

private:
    static constexpr int steps[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    int longest_from(const vector<vector<int>>& matrix, int r, int c) {
        const int m = matrix.size(), n = matrix[0].size();
        int rest = 0;
        for (const auto& [dr, dc] : steps) {
            const int nr = r + dr, nc = c + dc;
            if (nr < 0 || nr >= m || nc < 0 || nc >= n || matrix[nr][nc] <= matrix[r][c]) continue;
            rest = max(rest, longest_from(matrix, nr, nc));
        }
        return rest + 1;
    }
};
