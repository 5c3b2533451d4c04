// Idea: walk each region depth first; meeting a visited cell other than the one just left closes a cycle.
// Cost: O(mn) time and memory; one long path recurses over 160,000 calls deep.
// Subtle: a cell is the parent only if its row and its column both match.
class Solution {
    private static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    private char[][] grid;
    private boolean[][] seen;

    public boolean containsCycle(char[][] grid) {
        this.grid = grid;
        seen = new boolean[grid.length][grid[0].length];
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid[0].length; c++) {
                if (!seen[r][c] && findsCycle(r, c, -1, -1)) return true;
            }
        }
        return false;
    }

    private boolean findsCycle(int r, int c, int parentRow, int parentCol) {
        seen[r][c] = true;
        for (int[] step : STEPS) {
            int nr = r + step[0], nc = c + step[1];
            if (nr < 0 || nr >= grid.length || nc < 0 || nc >= grid[0].length) continue;
            if (grid[nr][nc] != grid[r][c] || (nr == parentRow && nc == parentCol)) continue;
            if (seen[nr][nc] || findsCycle(nr, nc, r, c)) return true;
        }
        return false;
    }
}
