from math import inf


class Solution:
    def calculateMinimumHP(
        self, dungeon: list[list[int]]
    ) -> int:
        m, n = len(dungeon), len(dungeon[0])

        # The least health to enter room (r, c) with.
        def need(r: int, c: int) -> int:
            room = dungeon[r][c]
            if r == m - 1 and c == n - 1:
                return max(1, 1 - room)  # @princess
            right = down = inf
            if c + 1 < n:
                right = need(r, c + 1)  # @right
            if r + 1 < m:
                down = need(r + 1, c)  # @down
            return max(1, min(right, down) - room)  # @return

        health = need(0, 0)  # @start
        return health  # @answer
