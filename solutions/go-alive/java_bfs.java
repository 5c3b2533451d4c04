// Idea: turn away points that are off the board or empty, then search the chain breadth-first for a liberty.
// Cost: O(mn) time and memory.
// Subtle: the query itself may lie one step off the board, so test it before reading its colour.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public boolean isAlive(int[][] board, int i, int j) {
        int rows = board.length, cols = board[0].length;
        if (i < 0 || i >= rows || j < 0 || j >= cols || board[i][j] == 0) return false;

        boolean[][] seen = new boolean[rows][cols];
        Deque<int[]> chain = new ArrayDeque<>();
        chain.add(new int[] {i, j});
        seen[i][j] = true;
        while (!chain.isEmpty()) {
            int[] stone = chain.poll();
            for (int[] step : STEPS) {
                int r = stone[0] + step[0], c = stone[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || seen[r][c]) continue;
                if (board[r][c] == 0) return true;
                if (board[r][c] != board[i][j]) continue;
                seen[r][c] = true;
                chain.add(new int[] {r, c});
            }
        }
        return false;
    }
}
