impl Solution {
    pub fn calculate_minimum_hp(
        dungeon: Vec<Vec<i32>>,
    ) -> i32 {
        let (m, n) = (dungeon.len(), dungeon[0].len());
        // Walls on all sides, except an exit below
        // the princess. The exit needs 1 health.
        let mut row = vec![i32::MAX; n + 1];  // @make
        row[n - 1] = 1;  // @make

        for r in (0..m).rev() {
            for c in (0..n).rev() {
                // row[c] is still the room below.
                let after = row[c].min(row[c + 1]);  // @fill
                row[c] = (after - dungeon[r][c]).max(1);  // @fill
            }
        }

        row[0]  // @answer
    }
}
