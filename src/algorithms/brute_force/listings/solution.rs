impl Solution {
    pub fn calculate_minimum_hp(
        dungeon: Vec<Vec<i32>>,
    ) -> i32 {
        let mut best = i32::MAX;  // @start
        walk(&dungeon, 0, 0, 0, i32::MAX, &mut best);
        best  // @answer
    }
}

// total: the sum of the rooms so far.
// lowest: the least that sum has been.
fn walk(
    dungeon: &[Vec<i32>],
    r: usize,
    c: usize,
    total: i32,
    lowest: i32,
    best: &mut i32,
) {
    let (m, n) = (dungeon.len(), dungeon[0].len());
    let total = total + dungeon[r][c];
    let lowest = lowest.min(total);
    if r == m - 1 && c == n - 1 {
        let need = (1 - lowest).max(1);  // @route
        *best = need.min(*best);  // @route
        return;
    }
    if c + 1 < n {
        walk(dungeon, r, c + 1, total, lowest, best);
    }
    if r + 1 < m {
        walk(dungeon, r + 1, c, total, lowest, best);
    }
}
