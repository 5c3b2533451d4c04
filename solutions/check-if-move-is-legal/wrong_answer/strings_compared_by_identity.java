// Compares Strings with ==, so the stone that ends a run never seems to be the player's own.
class Solution {
    public boolean checkMove(char[][] board, int rMove, int cMove, char color) {
        String own = String.valueOf(color);
        for (int dr = -1; dr <= 1; dr++) {
            for (int dc = -1; dc <= 1; dc++) {
                String ray = "";
                for (int r = rMove + dr, c = cMove + dc; r >= 0 && r < 8 && c >= 0 && c < 8 && board[r][c] != '.'; r += dr, c += dc) {
                    ray += board[r][c];
                    if (board[r][c] == color) break;
                }
                if (ray.length() >= 2 && ray.substring(ray.length() - 1) == own) return true;
            }
        }
        return false;
    }
}
