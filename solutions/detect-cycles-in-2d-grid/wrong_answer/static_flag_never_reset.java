// Keeps its result in a static field, so every grid after the first cycle seems to have one.
class Solution {
    static boolean found = false;

    public boolean containsCycle(char[][] grid) {
        boolean[][] seen = new boolean[grid.length][grid[0].length];
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[0].length; c++)
                if (!seen[r][c]) visit(grid, seen, r, c, -1, -1, grid[r][c]);
        return found;
    }

    void visit(char[][] grid, boolean[][] seen, int r, int c, int pr, int pc, char letter) {
        if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length || grid[r][c] != letter) return;
        if (seen[r][c]) {
            found = true;
            return;
        }
        seen[r][c] = true;
        if (r + 1 != pr) visit(grid, seen, r + 1, c, r, c, letter);
        if (r - 1 != pr) visit(grid, seen, r - 1, c, r, c, letter);
        if (c + 1 != pc) visit(grid, seen, r, c + 1, r, c, letter);
        if (c - 1 != pc) visit(grid, seen, r, c - 1, r, c, letter);
    }
}
