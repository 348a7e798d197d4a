impl Solution {
    pub fn calculate_minimum_hp(
        dungeon: Vec<Vec<i32>>,
    ) -> i32 {
        let health = need(&dungeon, 0, 0);  // @start
        health  // @answer
    }
}

// The least health to enter room (r, c) with.
fn need(dungeon: &[Vec<i32>], r: usize, c: usize) -> i32 {
    let (m, n) = (dungeon.len(), dungeon[0].len());
    let room = dungeon[r][c];
    if r == m - 1 && c == n - 1 {
        return (1 - room).max(1);  // @princess
    }
    let (mut right, mut down) = (i32::MAX, i32::MAX);
    if c + 1 < n {
        right = need(dungeon, r, c + 1);  // @right
    }
    if r + 1 < m {
        down = need(dungeon, r + 1, c);  // @down
    }
    (right.min(down) - room).max(1)  // @return
}
