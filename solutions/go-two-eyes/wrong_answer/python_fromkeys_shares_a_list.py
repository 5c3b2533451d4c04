# Makes the lists of regions with dict.fromkeys, so all chains share one.
class Solution:
    def isUnconditionallyAlive(self, board: list[list[int]], r: int, c: int) -> bool:
        # One flat list, with a rim of -1 that saves every bounds test.
        width = len(board[0]) + 1
        points = [-1] * width + [point for row in board for point in (*row, -1)] + [-1] * width
        own = board[r][c]
        label = [0] * len(points)  # of a chain or a region: its first point
        members: dict[int, list[int]] = {}
        for start, point in enumerate(points):
            if point < 0 or label[start]:
                continue
            label[start] = start
            group = members[start] = [start]
            for at in group:
                for near in (at - 1, at + 1, at - width, at + width):
                    if not label[near] and points[near] >= 0 and (points[near] == own) == (point == own):
                        label[near] = start
                        group.append(near)

        eyes = {first: 0 for first in members if points[first] == own}
        regions_of: dict[int, list[int]] = dict.fromkeys(eyes, [])
        vital_to: dict[int, set[int]] = {}
        for region in members.keys() - eyes.keys():
            touched: set[int] = set()
            for at in members[region]:
                chains = {label[near] for near in (at - 1, at + 1, at - width, at + width) if points[near] == own}
                touched |= chains
                if points[at] == 0:
                    vital_to[region] = vital_to.get(region, chains) & chains
            for chain in touched:
                regions_of[chain].append(region)
            for chain in vital_to.get(region, ()):
                eyes[chain] += 1

        dropped = [chain for chain, count in eyes.items() if count < 2]
        for chain in dropped:
            for region in regions_of[chain]:
                for other in vital_to.pop(region, ()):
                    eyes[other] -= 1
                    if eyes[other] == 1:
                        dropped.append(other)
        return eyes[label[(r + 1) * width + c]] >= 2
