# Union-find: a link between two cells that are already connected closes a cycle.
# O(mn log mn) time, O(mn) space.
# Each link is tried once, from its lower or right end. A new cell is its own root, so the first cannot fail.
class Solution:
    def containsCycle(self, grid: list[list[str]]) -> bool:
        cols = len(grid[0])
        parent = list(range(len(grid) * cols))

        def find(cell: int) -> int:
            while parent[cell] != cell:
                parent[cell] = parent[parent[cell]]
                cell = parent[cell]
            return cell

        for r, row in enumerate(grid):
            for c, letter in enumerate(row):
                cell = r * cols + c
                if r > 0 and grid[r - 1][c] == letter:
                    parent[cell] = find(cell - cols)
                if c > 0 and row[c - 1] == letter:
                    own, left = find(cell), find(cell - 1)
                    if own == left:
                        return True
                    parent[own] = left
        return False
