// The kinds of table. Each knows what earlier steps said of its entries, and says only what differs.

import { entriesOf, fieldOf, isList, isMap, isObject, keyOf, numberOf, shortText } from "./values.js";

/** @import { Change, Table as Description } from "../../trace.js" */

const { is } = Object;
const { abs, max, min } = Math;
const LONGEST_ENTRY = 24;
/** Of a larger map, the other entries are known only once the code uses them. */
const MOST_SCANNED = 2000;
const GONE = Symbol();

export class Table {
  /** @type {Description["kind"]} */
  kind = "calls";
  /** @type {number[]} */
  lengths = [];
  sharesRows = false;
  /** @type {Map<string, string>} */
  #said = new Map();
  /** @type {unknown[][]} */
  #seen = [];

  /** @param {number} index @param {string} name @param {number} side */
  constructor(index, name, side) {
    this.index = index;
    this.name = name;
    this.side = side;
  }

  /** @param {number[]} key */
  covers(key) {
    const limit = key.length === 1 ? this.side ** 2 : this.side;
    return key.every((index) => abs(index) < limit);
  }

  /** @param {number[]} key @param {unknown} value @param {Change[]} changes */
  say(key, value, changes) {
    const text = value === GONE ? "" : shortText(value, LONGEST_ENTRY);
    const name = key.join();
    if (text === (this.#said.get(name) ?? "")) return;
    this.#said.set(name, text);
    changes.push({ table: this.index, key, text, number: numberOf(value) });
  }

  /** Says what is new in one list.
   * @param {number[]} prefix @param {unknown[]} list @param {number} most @param {Change[]} changes */
  compare(prefix, list, most, changes) {
    const seen = (this.#seen[prefix[0] ?? 0] ??= []);
    const length = min(list.length, most);
    for (let index = 0; index < length; index++) {
      const value = list[index];
      // An object may have changed inside.
      if (index < seen.length && is(value, seen[index]) && !isObject(value)) continue;
      seen[index] = value;
      this.say([...prefix, index], value, changes);
    }
    if (seen.length === length) return;
    for (let index = length; index < seen.length; index++) this.say([...prefix, index], GONE, changes);
    seen.length = length;
  }
}

export class Row extends Table {
  /** @type {Description["kind"]} */
  kind = "row";

  /** @param {number} index @param {string} name @param {number} side @param {unknown[]} list */
  constructor(index, name, side, list) {
    super(index, name, side);
    this.list = list;
    this.lengths = [list.length];
  }

  /** @param {Change[]} changes */
  refresh(changes) {
    this.compare([], this.list, this.side ** 2, changes);
  }
}

export class Grid extends Table {
  /** @type {Description["kind"]} */
  kind = "grid";
  #mostRows = 0;

  /** @param {number} index @param {string} name @param {number} side @param {unknown[]} list */
  constructor(index, name, side, list) {
    super(index, name, side);
    this.list = list;
    this.lengths = [list.length, list.filter(isList).reduce((widest, row) => max(widest, row.length), 0)];
  }

  /** @param {Change[]} changes */
  refresh(changes) {
    const { list, side } = this;
    this.#mostRows = max(this.#mostRows, min(list.length, side));
    for (let index = 0; index < this.#mostRows; index++) {
      const row = list[index];
      if (isList(row) && list.indexOf(row) < index) this.sharesRows = true;
      this.compare([index], isList(row) ? row : [], side, changes);
    }
  }
}

export class Dictionary extends Table {
  /** @type {Description["kind"]} */
  kind = "map";
  /** @type {Map<unknown, { key: number[], value: unknown } | null>} Null is for a key that is not recorded. */
  #entries = new Map();

  /** @param {number} index @param {string} name @param {number} side @param {object} holder */
  constructor(index, name, side, holder) {
    super(index, name, side);
    this.holder = holder;
  }

  /** @param {unknown} raw A key, which for an object is a text. */
  notice(raw) {
    if (this.#entries.has(raw)) return;
    const key = keyOf(raw);
    this.#entries.set(raw, key && this.covers(key) ? { key, value: GONE } : null);
  }

  /** @param {unknown} raw */
  #valueAt(raw) {
    const { holder } = this;
    if (isMap(holder)) return holder.has(raw) ? holder.get(raw) : GONE;
    return `${raw}` in holder ? fieldOf(holder, `${raw}`) : GONE;
  }

  /** @param {Change[]} changes */
  refresh(changes) {
    let scanned = 0;
    for (const [raw] of entriesOf(this.holder)) {
      if (++scanned > MOST_SCANNED) break;
      this.notice(raw);
    }
    for (const [raw, entry] of this.#entries) {
      if (!entry) continue;
      const value = this.#valueAt(raw);
      if (is(value, entry.value) && !isObject(value)) continue;
      entry.value = value;
      this.say(entry.key, value, changes);
    }
  }
}
