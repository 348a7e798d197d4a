var calculateMinimumHP = function (dungeon) {
  const m = dungeon.length, n = dungeon[0].length;
  // The least health to enter each room with.
  const need = dungeon.map(() => Array(n).fill(0));  // @make

  const room = dungeon[m - 1][n - 1];  // @princess
  need[m - 1][n - 1] = Math.max(1, 1 - room);  // @princess

  // Last row: he can only go right.
  for (let r = m - 1, c = n - 2; c >= 0; c--) {
    const right = need[r][c + 1];  // @last-row
    need[r][c] = Math.max(1, right - dungeon[r][c]);  // @last-row
  }

  // Last column: he can only go down.
  for (let r = m - 2, c = n - 1; r >= 0; r--) {
    const down = need[r + 1][c];  // @last-column
    need[r][c] = Math.max(1, down - dungeon[r][c]);  // @last-column
  }

  // Elsewhere, take the way that needs less.
  for (let r = m - 2; r >= 0; r--) {
    for (let c = n - 2; c >= 0; c--) {
      const right = need[r][c + 1];  // @inner
      const down = need[r + 1][c];  // @inner
      const after = Math.min(right, down);  // @inner
      need[r][c] = Math.max(1, after - dungeon[r][c]);  // @inner
    }
  }

  return need[0][0];  // @answer
};
