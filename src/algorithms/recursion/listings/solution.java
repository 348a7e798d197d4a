class Solution {
    private int[][] dungeon;
    private int m, n;

    public int calculateMinimumHP(int[][] dungeon) {
        this.dungeon = dungeon;
        m = dungeon.length;
        n = dungeon[0].length;
        int health = need(0, 0);  // @start
        return health;  // @answer
    }

    // The least health to enter room (r, c) with.
    private int need(int r, int c) {
        int room = dungeon[r][c];
        if (r == m - 1 && c == n - 1) {
            return Math.max(1, 1 - room);  // @princess
        }
        int right = Integer.MAX_VALUE;
        int down = Integer.MAX_VALUE;
        if (c + 1 < n) right = need(r, c + 1);  // @right
        if (r + 1 < m) down = need(r + 1, c);  // @down
        return Math.max(1, Math.min(right, down) - room);  // @return
    }
}
