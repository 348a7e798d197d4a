from math import inf


class Solution:
    def calculateMinimumHP(
        self, dungeon: list[list[int]]
    ) -> int:
        m, n = len(dungeon), len(dungeon[0])
        # Walls on all sides, except an exit below
        # the princess. The exit needs 1 health.
        row = [inf] * (n + 1)  # @make
        row[n - 1] = 1  # @make

        for r in range(m - 1, -1, -1):
            for c in range(n - 1, -1, -1):
                # row[c] is still the room below.
                after = min(row[c], row[c + 1])  # @fill
                row[c] = max(1, after - dungeon[r][c])  # @fill

        return row[0]  # @answer
