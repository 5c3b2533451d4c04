# Breadth-first search of the chain, which stops at the first liberty.
# O(mn) time and space.
# A stone is marked when it joins the queue, not when it leaves, or it could join many times.
from collections import deque


class Solution:
    def isSurround(self, grid: list[list[int]], x: int, y: int) -> bool:
        rows, cols, color = len(grid), len(grid[0]), grid[x][y]
        seen = {(x, y)}
        queue = deque(seen)
        while queue:
            r, c = queue.popleft()
            for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if not (0 <= nr < rows and 0 <= nc < cols):
                    continue
                if grid[nr][nc] == 0:
                    return False
                if grid[nr][nc] == color and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    queue.append((nr, nc))
        return True
