# Floods the chain from a stack, and stops at the first liberty.
# O(mn) time and space.
# The point may be off the board, where the index -1 would silently mean the last row.
class Solution:
    def isAlive(self, board: list[list[int]], i: int, j: int) -> bool:
        rows, cols = len(board), len(board[0])
        if not (0 <= i < rows and 0 <= j < cols) or board[i][j] == 0:
            return False
        seen = {(i, j)}
        stack = [(i, j)]
        while stack:
            r, c = stack.pop()
            for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if not (0 <= nr < rows and 0 <= nc < cols):
                    continue
                if board[nr][nc] == 0:
                    return True
                if board[nr][nc] == board[i][j] and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    stack.append((nr, nc))
        return False
