// Idea: from the move, walk each of the eight rays over the opponent's stones and see what ends the run.
// Cost: at most 27 cells are read; no extra memory.
// Subtle: the run must hold at least one stone, and both the edge and a free cell spoil it.
class Solution {
    public boolean checkMove(char[][] board, int rMove, int cMove, char color) {
        char opponent = color == 'B' ? 'W' : 'B';
        for (int dr = -1; dr <= 1; dr++) {
            for (int dc = -1; dc <= 1; dc++) {
                // With dr and dc both 0 this looks at the move's own cell, which is free.
                int distance = 1;
                while (at(board, rMove + distance * dr, cMove + distance * dc) == opponent) distance++;
                if (distance > 1 && at(board, rMove + distance * dr, cMove + distance * dc) == color)
                    return true;
            }
        }
        return false;
    }

    private static char at(char[][] board, int r, int c) {
        return r < 0 || r >= 8 || c < 0 || c >= 8 ? '.' : board[r][c];
    }
}
