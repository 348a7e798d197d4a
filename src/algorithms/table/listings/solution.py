class Solution:
    def calculateMinimumHP(
        self, dungeon: list[list[int]]
    ) -> int:
        m, n = len(dungeon), len(dungeon[0])
        # The least health to enter each room with.
        need = [[0] * n for _ in range(m)]  # @make

        room = dungeon[m - 1][n - 1]  # @princess
        need[m - 1][n - 1] = max(1, 1 - room)  # @princess

        # Last row: he can only go right.
        r = m - 1
        for c in range(n - 2, -1, -1):
            right = need[r][c + 1]  # @last-row
            need[r][c] = max(1, right - dungeon[r][c])  # @last-row

        # Last column: he can only go down.
        c = n - 1
        for r in range(m - 2, -1, -1):
            down = need[r + 1][c]  # @last-column
            need[r][c] = max(1, down - dungeon[r][c])  # @last-column

        # Elsewhere, take the way that needs less.
        for r in range(m - 2, -1, -1):
            for c in range(n - 2, -1, -1):
                right = need[r][c + 1]  # @inner
                down = need[r + 1][c]  # @inner
                after = min(right, down)  # @inner
                need[r][c] = max(1, after - dungeon[r][c])  # @inner

        return need[0][0]  # @answer
