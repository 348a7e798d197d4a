class Solution:
    def calculateMinimumHP(self, dungeon):
        rows, cols = len(dungeon), len(dungeon[0])
        need = [[float("inf")] * (cols + 1) for _ in range(rows + 1)]
        need[rows][cols - 1] = 1
        for r in range(rows - 1, -1, -1):
            for c in range(cols - 1, -1, -1):
                after = min(need[r + 1][c], need[r][c + 1])
                need[r][c] = max(0, after - dungeon[r][c])
        return need[0][0]
