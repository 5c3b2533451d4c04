# Keeps the visited stones in a default argument, which is made once and shared by all calls.
class Solution:
    def isSurround(self, grid: list[list[int]], x: int, y: int, seen: set = set()) -> bool:
        rows, cols, color = len(grid), len(grid[0]), grid[x][y]

        def breathes(r: int, c: int) -> bool:
            if not (0 <= r < rows and 0 <= c < cols) or (r, c) in seen:
                return False
            if grid[r][c] != color:
                return grid[r][c] == 0
            seen.add((r, c))
            return breathes(r + 1, c) or breathes(r - 1, c) or breathes(r, c + 1) or breathes(r, c - 1)

        return not breathes(x, y)
