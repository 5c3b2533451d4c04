// Idea: breadth-first search through everything but enemy stones, counting empty points and border contact.
// Cost: O(mn) time and memory.
// Subtle: the starting stone can itself be on the border, and each empty point counts once.
class Solution {
    public boolean isEnclosed(
        int[][] board, int r, int c, boolean edgeIsWall, boolean diagonal, int maxEmpty) {
        int height = board.length, width = board[0].length, enemy = 3 - board[r][c];
        boolean[][] reached = new boolean[height][width];
        Deque<int[]> region = new ArrayDeque<>();
        region.add(new int[] {r, c});
        reached[r][c] = true;
        int empty = 0;
        boolean onBorder = false;
        while (!region.isEmpty()) {
            int[] point = region.poll();
            int row = point[0], col = point[1];
            if (board[row][col] == 0) empty++;
            if (row == 0 || row == height - 1 || col == 0 || col == width - 1) onBorder = true;
            for (int y = Math.max(row - 1, 0); y <= Math.min(row + 1, height - 1); y++) {
                for (int x = Math.max(col - 1, 0); x <= Math.min(col + 1, width - 1); x++) {
                    if (!diagonal && y != row && x != col) continue;
                    if (reached[y][x] || board[y][x] == enemy) continue;
                    reached[y][x] = true;
                    region.add(new int[] {y, x});
                }
            }
        }
        return empty <= maxEmpty && (edgeIsWall || !onBorder);
    }
}
