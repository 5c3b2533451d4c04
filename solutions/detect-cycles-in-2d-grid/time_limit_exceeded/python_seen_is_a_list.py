# Keeps the visited cells in a list, which `in` searches from its start.
class Solution:
    def containsCycle(self, grid: list[list[str]]) -> bool:
        rows, cols = len(grid), len(grid[0])
        seen = []

        def closes_cycle(r: int, c: int, from_r: int, from_c: int) -> bool:
            seen.append((r, c))
            for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == grid[r][c] and (nr, nc) != (from_r, from_c):
                    if (nr, nc) in seen or closes_cycle(nr, nc, r, c):
                        return True
            return False

        return any((r, c) not in seen and closes_cycle(r, c, -1, -1) for r in range(rows) for c in range(cols))
