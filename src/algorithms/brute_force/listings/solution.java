class Solution {
    private int[][] dungeon;
    private int m, n, best;

    public int calculateMinimumHP(int[][] dungeon) {
        this.dungeon = dungeon;
        m = dungeon.length;
        n = dungeon[0].length;
        best = Integer.MAX_VALUE;  // @start
        walk(0, 0, 0, Integer.MAX_VALUE);
        return best;  // @answer
    }

    // total: the sum of the rooms so far.
    // lowest: the least that sum has been.
    private void walk(int r, int c, int total, int lowest) {
        total += dungeon[r][c];
        lowest = Math.min(lowest, total);
        if (r == m - 1 && c == n - 1) {
            int need = Math.max(1, 1 - lowest);  // @route
            best = Math.min(best, need);  // @route
            return;
        }
        if (c + 1 < n) walk(r, c + 1, total, lowest);
        if (r + 1 < m) walk(r + 1, c, total, lowest);
    }
}
