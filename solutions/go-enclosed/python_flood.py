# Floods the region, and gives up at the border or at one empty point too many.
# O(mn) time and space.
# A point is counted when it leaves the stack, which it joins only once.
class Solution:
    def isEnclosed(
        self, board: list[list[int]], r: int, c: int, edgeIsWall: bool, diagonal: bool, maxEmpty: int
    ) -> bool:
        rows, cols, enemy = len(board), len(board[0]), 3 - board[r][c]
        steps = [(1, 0), (-1, 0), (0, 1), (0, -1)] + ([(1, 1), (1, -1), (-1, 1), (-1, -1)] if diagonal else [])
        closed = [[point == enemy for point in row] for row in board]
        closed[r][c] = True
        stack = [(r, c)]
        empty = 0
        while stack:
            y, x = stack.pop()
            empty += board[y][x] == 0
            if empty > maxEmpty or (not edgeIsWall and (y in (0, rows - 1) or x in (0, cols - 1))):
                return False
            for dy, dx in steps:
                ny, nx = y + dy, x + dx
                if 0 <= ny < rows and 0 <= nx < cols and not closed[ny][nx]:
                    closed[ny][nx] = True
                    stack.append((ny, nx))
        return True
