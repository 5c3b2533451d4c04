# Each chain keeps its stones and the set of its liberties. A smaller chain is merged into a larger one.
# O(log n) amortised for a move, and O(1) for a count.
# A move is tested before anything changes, so there is nothing to undo.
class Chain:
    def __init__(self, color: int, point: tuple[int, int], liberties: set[tuple[int, int]]) -> None:
        self.color = color
        self.stones = [point]
        self.liberties = liberties


class GoBoard:
    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols
        self.chain_at: dict[tuple[int, int], Chain] = {}

    def play(self, r: int, c: int, color: int) -> int:
        point = (r, c)
        if point in self.chain_at:
            return -1
        around = self._neighbours(point)
        chain = Chain(color, point, {near for near in around if near not in self.chain_at})
        touching = {self.chain_at[near] for near in around if near in self.chain_at}
        captured = [other for other in touching if other.color != color and len(other.liberties) == 1]
        friends = [other for other in touching if other.color == color]
        if not chain.liberties and not captured and all(len(friend.liberties) == 1 for friend in friends):
            return -1
        self.chain_at[point] = chain
        for other in touching:
            other.liberties.remove(point)
        for friend in friends:
            chain = self._merge(chain, friend)
        return sum(self._remove(other) for other in captured)

    def liberties(self, r: int, c: int) -> int:
        chain = self.chain_at.get((r, c))
        return len(chain.liberties) if chain else 0

    def _neighbours(self, point: tuple[int, int]) -> list[tuple[int, int]]:
        r, c = point
        around = ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
        return [(y, x) for y, x in around if 0 <= y < self.rows and 0 <= x < self.cols]

    def _merge(self, small: Chain, large: Chain) -> Chain:
        if len(small.stones) > len(large.stones):
            small, large = large, small
        for stone in small.stones:
            self.chain_at[stone] = large
        large.stones += small.stones
        large.liberties |= small.liberties
        return large

    def _remove(self, chain: Chain) -> int:
        for stone in chain.stones:
            del self.chain_at[stone]
        for stone in chain.stones:
            for near in self._neighbours(stone):
                if near in self.chain_at:
                    self.chain_at[near].liberties.add(stone)
        return len(chain.stones)
