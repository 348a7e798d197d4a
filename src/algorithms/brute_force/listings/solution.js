var calculateMinimumHP = function (dungeon) {
  const m = dungeon.length, n = dungeon[0].length;
  let best = Infinity;  // @start

  // total: the sum of the rooms so far.
  // lowest: the least that sum has been.
  function walk(r, c, total, lowest) {
    total += dungeon[r][c];
    lowest = Math.min(lowest, total);
    if (r === m - 1 && c === n - 1) {
      const need = Math.max(1, 1 - lowest);  // @route
      best = Math.min(best, need);  // @route
      return;
    }
    if (c + 1 < n) walk(r, c + 1, total, lowest);
    if (r + 1 < m) walk(r + 1, c, total, lowest);
  }

  walk(0, 0, 0, Infinity);
  return best;  // @answer
};
