# Asks whether a list of booleans is true, which only says that it is not empty.
class Solution:
    def isCaptured(self, board: list[list[int]], r: int, c: int) -> bool:
        rows, cols = len(board), len(board[0])

        def rim(stones: set[tuple[int, int]], color: int) -> set[tuple[int, int]]:
            """The points next to the chains of these stones."""
            found = set()
            stack = list(stones)
            while stack:
                y, x = stack.pop()
                for point in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
                    if not (0 <= point[0] < rows and 0 <= point[1] < cols) or point in stones:
                        continue
                    if board[point[0]][point[1]] == color:
                        stones.add(point)
                        stack.append(point)
                    else:
                        found.add(point)
            return found

        touching = rim({(r, c)}, board[r][c])
        if any(board[y][x] == 0 for y, x in touching):
            return False
        return bool([board[y][x] == 0 for y, x in rim(touching, 3 - board[r][c])])
