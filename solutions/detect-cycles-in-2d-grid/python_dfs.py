# Depth-first search: a cell of the same letter that was seen, other than the one just left, closes a cycle.
# O(mn) time and space.
# The recursion can be 250,000 calls deep, which LeetCode allows and Python's default limit does not.
class Solution:
    def containsCycle(self, grid: list[list[str]]) -> bool:
        rows, cols = len(grid), len(grid[0])
        seen = [[False] * cols for _ in range(rows)]

        def closes_cycle(r: int, c: int, from_r: int, from_c: int) -> bool:
            seen[r][c] = True
            for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == grid[r][c] and (nr, nc) != (from_r, from_c):
                    if seen[nr][nc] or closes_cycle(nr, nc, r, c):
                        return True
            return False

        return any(not seen[r][c] and closes_cycle(r, c, -1, -1) for r in range(rows) for c in range(cols))
