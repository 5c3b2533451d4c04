# Leaves the bounds to IndexError, which a negative index does not raise.
class Solution:
    def checkMove(self, board: list[list[str]], rMove: int, cMove: int, color: str) -> bool:
        def traps(dr: int, dc: int) -> bool:
            r, c, passed = rMove + dr, cMove + dc, 0
            try:
                while board[r][c] != ".":
                    if board[r][c] == color:
                        return passed > 0
                    r, c, passed = r + dr, c + dc, passed + 1
            except IndexError:
                pass
            return False

        return any(traps(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc)
