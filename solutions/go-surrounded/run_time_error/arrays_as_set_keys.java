// Marks points in a Set of arrays, which are equal only to themselves, so the recursion never ends.
class Solution {
    public boolean isSurround(int[][] grid, int x, int y) {
        return !breathes(grid, x, y, grid[x][y], new HashSet<>());
    }

    private boolean breathes(int[][] grid, int r, int c, int color, Set<int[]> seen) {
        if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length) return false;
        if (grid[r][c] == 0) return true;
        if (grid[r][c] != color || !seen.add(new int[] {r, c})) return false;
        return breathes(grid, r - 1, c, color, seen) || breathes(grid, r + 1, c, color, seen)
            || breathes(grid, r, c - 1, color, seen) || breathes(grid, r, c + 1, color, seen);
    }
}
