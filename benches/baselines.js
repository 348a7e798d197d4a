// What the app is compared with. These run in the page.

/** The solution as it is usually taught: a full table of nested arrays. @param {number[][]} rooms */
export function textbook(rooms) {
  const [m, n] = [rooms.length, rooms[0].length];
  const need = Array.from({ length: m + 1 }, () => new Array(n + 1).fill(Infinity));
  need[m][n - 1] = need[m - 1][n] = 1;
  for (let r = m - 1; r >= 0; r--) {
    for (let c = n - 1; c >= 0; c--)
      need[r][c] = Math.max(1, Math.min(need[r + 1][c], need[r][c + 1]) - rooms[r][c]);
  }
  return need;
}

/** One typed row, 32-bit integers and no checks. @param {Int32Array} rooms @param {number} columns */
export function tuned(rooms, columns) {
  const row = new Int32Array(columns).fill(0x3fffffff);
  row[columns - 1] = 1;
  for (let index = rooms.length - 1; index >= 0;) {
    let right = 0x3fffffff;
    for (let c = columns - 1; c >= 0; c--, index--) {
      row[c] = right = Math.max(1, (Math.min(right, row[c]) - rooms[index]) | 0);
    }
  }
  return row[0];
}

/**
 * A plain page with an element for each room. It rewrites only the needs that change.
 * @param {number[][]} rooms
 * @returns {(value: number) => void} Sets the last room.
 */
export function plainPage(rooms) {
  const board = document.createElement("div");
  board.style.cssText = `display:grid;grid-template-columns:repeat(${rooms[0].length},56px);grid-auto-rows:56px`;
  const cells = rooms.map((row) =>
    row.map(() => board.appendChild(document.createElement("div")).appendChild(new Text())),
  );
  document.body.replaceChildren(board);
  return (value) => {
    rooms[rooms.length - 1][rooms[0].length - 1] = value;
    const need = textbook(rooms);
    cells.forEach((row, r) =>
      row.forEach((cell, c) => {
        const text = `${rooms[r][c]} ${need[r][c]}`;
        if (cell.data !== text) cell.data = text;
      }),
    );
  };
}
