// Finds the tables among a learner's values, and the entry that an access is about.

import { Dictionary, Grid, Row, Table } from "./table.js";
import { entriesOf, isList, isMap, isObject, keyOf } from "./values.js";

/** @import { Place, Table as Description } from "../../trace.js" */
/** @import { Access, Holder } from "../types.js" */

const { getPrototypeOf, prototype: PLAIN } = Object;

/** @param {object} value */
function isDictionary(value) {
  if (!isMap(value) && (getPrototypeOf(value) ?? PLAIN) !== PLAIN) return false;
  const [first] = entriesOf(value);
  return !first || keyOf(first[0]) !== null;
}

export class Tables {
  /** @type {unknown} The grid that the entry was given. */
  input = null;
  /** @type {Table[]} */
  #all = [];
  /** @type {Map<unknown, Row | Grid | Dictionary>} */
  #byValue = new Map();
  /** @type {Map<number, Table>} */
  #byFunction = new Map();
  /** @type {Map<unknown, Grid>} */
  #byRow = new Map();
  #side;

  /** @param {number} side */
  constructor(side) {
    this.#side = side;
  }

  /** @template T @param {new (index: number, name: string, side: number, value: T) => Row | Grid | Dictionary} Kind
   * @param {string} name @param {T} value */
  #add(Kind, name, value) {
    const table = new Kind(this.#all.length, name, this.#side, value);
    this.#all.push(table);
    this.#byValue.set(value, table);
    return table;
  }

  /** @param {unknown} row */
  #gridWith(row) {
    const grid = this.#byRow.get(row);
    return grid?.list.includes(row) ? grid : undefined;
  }

  /** @param {unknown[]} list @param {number} most @param {(item: unknown) => boolean} isWanted */
  #has(list, most, isWanted) {
    for (let index = 0; index < list.length && index < most; index++) if (isWanted(list[index])) return true;
    return isWanted(list[list.length - 1]);
  }

  /** @param {Holder} holder */
  #noticeGrid({ name, value }) {
    if (!isList(value)) return;
    let table = this.#byValue.get(value);
    if (!(table instanceof Grid) && name && this.#has(value, this.#side, isList))
      table = this.#add(Grid, name, value);
    if (!(table instanceof Grid)) return;
    for (let index = 0; index < value.length && index < this.#side ** 2; index++) {
      const row = value[index];
      if (this.#byRow.get(row) !== table && isList(row) && !this.#gridWith(row)) this.#byRow.set(row, table);
    }
  }

  /** @param {Holder} holder */
  #noticeFlat({ name, value }) {
    if (!name || !isObject(value) || this.#byValue.has(value) || this.#gridWith(value)) return;
    if (!isList(value)) {
      if (name !== "this" && isDictionary(value)) this.#add(Dictionary, name, value);
      return;
    }
    // A list with nothing in it may yet become either a row or a grid.
    if (this.#has(value, this.#side ** 2, (item) => item !== undefined)) this.#add(Row, name, value);
  }

  /** The tables among these values. Grids go first, so that their rows are known as theirs. @param {Holder[]} holders */
  find(holders) {
    for (const holder of holders) this.#noticeGrid(holder);
    for (const holder of holders) this.#noticeFlat(holder);
    const values = [this.input, ...holders.map(({ value }) => value)];
    const found = values.flatMap((value) => [this.#byValue.get(value), this.#gridWith(value)]);
    return new Set(found.filter((table) => table !== undefined));
  }

  /** @param {number} id @param {string} name */
  callsOf(id, name) {
    let table = this.#byFunction.get(id);
    if (!table) {
      table = new Table(this.#all.length, `${name}()`, this.#side);
      this.#all.push(table);
      this.#byFunction.set(id, table);
    }
    return table;
  }

  /** @param {Access} access @returns {Place | null} */
  locate({ holder: { value, from }, key, raw }) {
    /** @param {Table} table @param {number[]} key */
    const place = (table, key) => (table.covers(key) ? { table: table.index, key } : null);
    const table = this.#byValue.get(value);
    if (table instanceof Dictionary) {
      table.notice(raw);
      return place(table, key);
    }
    if (table instanceof Grid || !isList(value)) return null;
    // A shared row is at many indexes, so the one that the code named comes first.
    const parent = this.#byValue.get(from?.holder.value);
    if (from && parent instanceof Grid) return place(parent, [...from.key, ...key]);
    const grid = this.#gridWith(value);
    if (grid) return place(grid, [grid.list.indexOf(value), ...key]);
    return table ? place(table, key) : null;
  }

  /** @returns {Description[]} */
  describe() {
    const input = this.#byValue.get(this.input);
    return this.#all.map((table) => {
      const { name, kind, lengths, sharesRows } = table;
      return { name, kind, lengths, sharesRows, isInput: table === input };
    });
  }
}
