var calculateMinimumHP = function (dungeon) {
  const m = dungeon.length, n = dungeon[0].length;
  // Walls on all sides, except an exit below
  // the princess. The exit needs 1 health.
  const row = Array(n + 1).fill(Infinity);  // @make
  row[n - 1] = 1;  // @make

  for (let r = m - 1; r >= 0; r--) {
    for (let c = n - 1; c >= 0; c--) {
      // row[c] is still the room below.
      const after = Math.min(row[c], row[c + 1]);  // @fill
      row[c] = Math.max(1, after - dungeon[r][c]);  // @fill
    }
  }

  return row[0];  // @answer
};
