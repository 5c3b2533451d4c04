// Unboxes what a Map returns for a cell off the board, which is null.
class Solution {
    public boolean checkMove(char[][] board, int rMove, int cMove, char color) {
        Map<List<Integer>, Character> cells = new HashMap<>();
        for (int r = 0; r < 8; r++)
            for (int c = 0; c < 8; c++) cells.put(List.of(r, c), board[r][c]);
        Character opponent = color == 'B' ? 'W' : 'B';
        for (int dr = -1; dr <= 1; dr++) {
            for (int dc = -1; dc <= 1; dc++) {
                int k = 1;
                while (opponent.equals(cells.get(List.of(rMove + k * dr, cMove + k * dc)))) k++;
                if (k > 1 && cells.get(List.of(rMove + k * dr, cMove + k * dc)) == color) return true;
            }
        }
        return false;
    }
}
