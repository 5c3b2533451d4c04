# Tests only the upper bounds of the point, and the index -1 means the last row or column.
class Solution:
    def isAlive(self, board: list[list[int]], i: int, j: int) -> bool:
        rows, cols = len(board), len(board[0])
        if i >= rows or j >= cols or board[i][j] == 0:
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
