// Idea: one breadth-first search over the chain, then one over all the enemy chains that touch it.
// Cost: O(mn) time and memory.
// Subtle: an attacker's liberty may be far from the contact, and any one breathing attacker is enough.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private record Survey(boolean breathes, List<int[]> enemies) {}

    public boolean isCaptured(int[][] board, int r, int c) {
        Survey victim = survey(board, List.of(new int[] {r, c}), board[r][c]);
        return !victim.breathes() && survey(board, victim.enemies(), 3 - board[r][c]).breathes();
    }

    // What lies next to the chains of `color` that hold these stones.
    private static Survey survey(int[][] board, List<int[]> stones, int color) {
        int rows = board.length, cols = board[0].length;
        boolean[][] seen = new boolean[rows][cols];
        for (int[] stone : stones) seen[stone[0]][stone[1]] = true;
        Deque<int[]> pending = new ArrayDeque<>(stones);
        List<int[]> enemies = new ArrayList<>();
        boolean breathes = false;
        while (!pending.isEmpty()) {
            int[] stone = pending.poll();
            for (int[] step : STEPS) {
                int r = stone[0] + step[0], c = stone[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || seen[r][c]) continue;
                seen[r][c] = true;
                if (board[r][c] == 0) {
                    breathes = true;
                } else {
                    (board[r][c] == color ? pending : enemies).add(new int[] {r, c});
                }
            }
        }
        return new Survey(breathes, enemies);
    }
}
