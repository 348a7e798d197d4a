from math import inf


class Solution:
    def calculateMinimumHP(
        self, dungeon: list[list[int]]
    ) -> int:
        m, n = len(dungeon), len(dungeon[0])
        best = inf  # @start

        # total: the sum of the rooms so far.
        # lowest: the least that sum has been.
        def walk(
            r: int, c: int, total: int, lowest: float
        ) -> None:
            nonlocal best
            total += dungeon[r][c]
            lowest = min(lowest, total)
            if r == m - 1 and c == n - 1:
                need = max(1, 1 - lowest)  # @route
                best = min(best, need)  # @route
                return
            if c + 1 < n:
                walk(r, c + 1, total, lowest)
            if r + 1 < m:
                walk(r + 1, c, total, lowest)

        walk(0, 0, 0, inf)
        return best  # @answer
