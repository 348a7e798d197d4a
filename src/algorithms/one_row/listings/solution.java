import java.util.Arrays;

class Solution {
    public int calculateMinimumHP(int[][] dungeon) {
        int m = dungeon.length, n = dungeon[0].length;
        // Walls on all sides, except an exit below
        // the princess. The exit needs 1 health.
        int[] row = new int[n + 1];  // @make
        Arrays.fill(row, Integer.MAX_VALUE);  // @make
        row[n - 1] = 1;  // @make

        for (int r = m - 1; r >= 0; r--) {
            for (int c = n - 1; c >= 0; c--) {
                // row[c] is still the room below.
                int after = Math.min(row[c], row[c + 1]);  // @fill
                row[c] = Math.max(1, after - dungeon[r][c]);  // @fill
            }
        }

        return row[0];  // @answer
    }
}
