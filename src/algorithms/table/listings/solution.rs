impl Solution {
    pub fn calculate_minimum_hp(
        dungeon: Vec<Vec<i32>>,
    ) -> i32 {
        let (m, n) = (dungeon.len(), dungeon[0].len());
        // The least health to enter each room with.
        let mut need = vec![vec![0; n]; m];  // @make

        let room = dungeon[m - 1][n - 1];  // @princess
        need[m - 1][n - 1] = (1 - room).max(1);  // @princess

        // Last row: he can only go right.
        let r = m - 1;
        for c in (0..n - 1).rev() {
            let right = need[r][c + 1];  // @last-row
            need[r][c] = (right - dungeon[r][c]).max(1);  // @last-row
        }

        // Last column: he can only go down.
        let c = n - 1;
        for r in (0..m - 1).rev() {
            let down = need[r + 1][c];  // @last-column
            need[r][c] = (down - dungeon[r][c]).max(1);  // @last-column
        }

        // Elsewhere, take the way that needs less.
        for r in (0..m - 1).rev() {
            for c in (0..n - 1).rev() {
                let right = need[r][c + 1];  // @inner
                let down = need[r + 1][c];  // @inner
                let after = right.min(down);  // @inner
                need[r][c] = (after - dungeon[r][c]).max(1);  // @inner
            }
        }

        need[0][0]  // @answer
    }
}
