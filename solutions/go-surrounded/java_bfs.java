// Idea: breadth-first search over the chain; the first empty point seen is a liberty.
// Cost: O(mn) time and memory.
// Subtle: the edge is no liberty, and a stone is marked when it is queued, not when it is taken out.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public boolean isSurround(int[][] grid, int x, int y) {
        int rows = grid.length, cols = grid[0].length;
        boolean[][] seen = new boolean[rows][cols];
        Deque<int[]> chain = new ArrayDeque<>();
        chain.add(new int[] {x, y});
        seen[x][y] = true;
        while (!chain.isEmpty()) {
            int[] stone = chain.poll();
            for (int[] step : STEPS) {
                int r = stone[0] + step[0], c = stone[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || seen[r][c]) continue;
                if (grid[r][c] == 0) return false;
                if (grid[r][c] != grid[x][y]) continue;
                seen[r][c] = true;
                chain.add(new int[] {r, c});
            }
        }
        return true;
    }
}
