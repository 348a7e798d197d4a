// Copies rows between plain arrays and the wasm's memory. From Rust, that would take one call for each room.

window.dungeonGameArrays = {
  readRow(row, into) {
    const length = into.length;
    for (let index = 0; index < length; index++) {
      const value = row[index];
      if (typeof value !== "number" || (value | 0) !== value) return false;
      into[index] = value;
    }
    return into.length === row.length;
  },

  plainRow(values) {
    const row = new Array(values.length);
    for (let index = 0; index < row.length; index++) row[index] = values[index];
    return row;
  },
};
