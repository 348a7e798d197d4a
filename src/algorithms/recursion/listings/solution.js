var calculateMinimumHP = function (dungeon) {
  const m = dungeon.length, n = dungeon[0].length;

  // The least health to enter room (r, c) with.
  function need(r, c) {
    const room = dungeon[r][c];
    if (r === m - 1 && c === n - 1) {
      return Math.max(1, 1 - room);  // @princess
    }
    const right = c + 1 < n ? need(r, c + 1) : Infinity;  // @right
    const down = r + 1 < m ? need(r + 1, c) : Infinity;  // @down
    return Math.max(1, Math.min(right, down) - room);  // @return
  }

  const health = need(0, 0);  // @start
  return health;  // @answer
};
