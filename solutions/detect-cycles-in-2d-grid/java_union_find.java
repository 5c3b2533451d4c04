// Idea: join each cell to equal neighbours above and to the left; a join within one set closes a cycle.
// Cost: O(mn log mn) time at worst, with path halving alone; O(mn) memory.
// Subtle: each link is looked at once, from its lower or right end, so no parent needs to be skipped.
class Solution {
    private int[] parent;

    public boolean containsCycle(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        parent = new int[rows * cols];
        Arrays.setAll(parent, cell -> cell);
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int cell = r * cols + c;
                if (r > 0 && grid[r - 1][c] == grid[r][c] && !join(cell, cell - cols)) return true;
                if (c > 0 && grid[r][c - 1] == grid[r][c] && !join(cell, cell - 1)) return true;
            }
        }
        return false;
    }

    private int root(int cell) {
        while (parent[cell] != cell) {
            parent[cell] = parent[parent[cell]];
            cell = parent[cell];
        }
        return cell;
    }

    // False if they were in one set already.
    private boolean join(int a, int b) {
        int first = root(a), second = root(b);
        parent[first] = second;
        return first != second;
    }
}
