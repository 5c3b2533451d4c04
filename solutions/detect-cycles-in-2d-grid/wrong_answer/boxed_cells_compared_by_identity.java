// Compares two Integers with ==, which holds for equal values only up to 127.
class Solution {
    public boolean containsCycle(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        int[] parent = new int[rows * cols];
        Arrays.setAll(parent, cell -> cell);
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int cell = r * cols + c;
                if (r > 0 && grid[r - 1][c] == grid[r][c]) parent[cell] = root(parent, cell - cols);
                if (c == 0 || grid[r][c - 1] != grid[r][c]) continue;
                if (root(parent, cell) == root(parent, cell - 1)) return true;
                parent[root(parent, cell)] = root(parent, cell - 1);
            }
        }
        return false;
    }

    private Integer root(int[] parent, int cell) {
        while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
        return cell;
    }
}
