# Walks each of the eight rays over the opponent's stones, and looks at the cell that ends the walk.
# O(1): at most 7 steps in each direction.
# The bounds are tested at both ends, since a negative index would wrap around.
class Solution:
    def checkMove(self, board: list[list[str]], rMove: int, cMove: int, color: str) -> bool:
        def traps(dr: int, dc: int) -> bool:
            r, c, passed = rMove + dr, cMove + dc, 0
            while 0 <= r < 8 and 0 <= c < 8 and board[r][c] != ".":
                if board[r][c] == color:
                    return passed > 0
                r, c, passed = r + dr, c + dc, passed + 1
            return False

        return any(traps(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc)
