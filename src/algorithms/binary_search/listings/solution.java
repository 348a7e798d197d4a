class Solution {
    private int[][] dungeon;
    private int m, n;

    public int calculateMinimumHP(int[][] dungeon) {
        this.dungeon = dungeon;
        m = dungeon.length;
        n = dungeon[0].length;

        // high survives the worst demon in every room.
        int damage = 0;  // @bounds
        for (int[] row : dungeon)  // @bounds
            for (int room : row)  // @bounds
                damage = Math.max(damage, -room);  // @bounds
        int low = 1, high = 1 + (m + n - 1) * damage;  // @bounds

        while (low < high) {
            int guess = (low + high) / 2;  // @guess
            if (survives(guess)) {
                high = guess;  // @enough
            } else {
                low = guess + 1;  // @short
            }
        }
        return low;  // @answer
    }

    private boolean survives(int guess) {
        // The most health after each room; 0 is dead.
        int[][] health = new int[m][n];
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < n; c++) {
                int up = r > 0 ? health[r - 1][c] : 0;  // @forward
                int left = c > 0 ? health[r][c - 1] : 0;  // @forward
                int before = Math.max(up, left);  // @forward
                if (r == 0 && c == 0) before = guess;  // @forward
                if (before == 0) continue;  // @forward
                int after = before + dungeon[r][c];  // @forward
                health[r][c] = Math.max(0, after);  // @forward
            }
        }
        return health[m - 1][n - 1] > 0;
    }
}
