// Records the steps of one run. Rewritten code calls it, and always gets back the value that it passed.

import { isModule } from "../run/libraries.js";
import { HALT } from "../run/meter.js";
import { Frame } from "./frame.js";
import { Tables } from "./tables.js";
import { entriesOf, fieldOf, isList, isMap, isObject, isWhole, keyOf, shortText } from "./values.js";

/** @import { Change, Place, Step } from "../../trace.js" */
/** @import { Meter } from "../run/meter.js" */
/** @import { Access, Getter, Holder, Limits, Recording, Use } from "../types.js" */

const LONGEST_VARIABLE = 80;
const MOST_ACCESSES = 2000;
const GLOBALS = globalThis;
/** @type {Holder} */
const NOTHING = { value: undefined };

/** @param {Getter[]} getters @returns {{ name: string, value: unknown }[]} */
function valuesOf(getters) {
  return getters.flatMap(([name, get]) => {
    try {
      return [{ name, value: get() }];
    } catch {
      // Its declaration has not run yet.
      return [];
    }
  });
}

/** @param {{ name: string, value: unknown }} variable @returns {Holder[]} */
function withFields({ name, value }) {
  if (name !== "this") return [{ name, value }];
  if (!isObject(value) || value === GLOBALS || isList(value) || isMap(value)) return [];
  return [...entriesOf(value)].map(([field, item]) => ({ name: `this.${field}`, value: item }));
}

/** @param {Use} use @param {unknown} before */
function assigns(use, before) {
  if (use === "??=") return before === undefined || before === null;
  if (use === "||=") return !before;
  if (use === "&&=") return Boolean(before);
  return use !== "read";
}

/** @param {(Place | null)[]} places */
function distinct(places) {
  const known = places.filter((place) => place !== null);
  return [...new Map(known.map((place) => [`${place.table} ${place.key}`, place])).values()];
}

export class Recorder {
  /** @type {Frame | null} */
  running = null;
  /** What the latest access gave. The next link of a chain such as `dp[i][j]` starts from it. */
  last = NOTHING;
  /** @type {Step[]} */
  #steps = [];
  #isOn = false;
  #isCut = false;
  #meter;
  #mostSteps;
  #tables;

  /** @param {Meter} meter @param {Limits} limits */
  constructor(meter, { mostSteps, longestSide }) {
    this.#meter = meter;
    this.#mostSteps = mostSteps;
    this.#tables = new Tables(longestSide);
  }

  /** @param {unknown} input The grid of a function entry, or null. */
  start(input) {
    this.#tables.input = input;
    this.#isOn = true;
    this.running = null;
  }

  /** @returns {Recording} */
  get recording() {
    return { tables: this.#tables.describe(), steps: this.#steps, isCut: this.#isCut };
  }

  enterTopLevel() {
    return new Frame(this, 0, null);
  }

  /** @param {number} id @param {string | null} name @param {unknown[]} values */
  enter(id, name, values) {
    const depth = (this.running?.depth ?? 0) + 1;
    const isEntry = depth === 1 && this.#tables.input !== null;
    const key = values.filter(isWhole);
    return new Frame(this, depth, name !== null && key.length > 0 && !isEntry ? { id, name, key } : null);
  }

  /** @param {unknown} value */
  keep(value) {
    this.last = { value };
    return value;
  }

  /** @param {Holder} holder @param {string} field @returns {Holder} */
  field({ name, value }, field) {
    return { name: name && `${name}.${field}`, value: fieldOf(value, field) };
  }

  /** @param {Access} access */
  #note(access) {
    const accesses = this.running?.accesses;
    if (accesses && accesses.length < MOST_ACCESSES) accesses.push(access);
  }

  /** @param {Holder} holder @param {Use} use @param {unknown} index */
  index(holder, use, index) {
    this.last = NOTHING;
    const container = holder.value;
    const key = this.#isOn ? keyOf(index) : null;
    if (!key || !isObject(container) || isMap(container)) return index;
    // On a list, any other key makes a property, not an entry.
    if (isList(container) && (key.length > 1 || key[0] < 0)) return index;
    const raw = typeof index === "string" ? index : key.join();
    const value = fieldOf(container, raw);
    const exists = isList(container) ? key[0] < container.length : raw in container;
    const access = { holder, key, raw, reads: exists && use !== "write", writes: assigns(use, value) };
    this.#note(access);
    this.last = { value, from: access };
    return index;
  }

  /** @param {Holder} holder @param {"get" | "set" | "at" | "push"} method @param {unknown} first Its first argument. */
  method(holder, method, first) {
    const container = holder.value;
    if (!this.#isOn) return first;
    if (isMap(container)) {
      const key = keyOf(first);
      const reads = method === "get" && Map.prototype.has.call(container, first);
      if (key) this.#note({ holder, key, raw: first, reads, writes: method === "set" });
    } else if (isList(container) && method === "push") {
      this.index(holder, "write", container.length);
    } else if (isList(container) && method === "at" && isWhole(first)) {
      this.index(holder, "read", first < 0 ? first + container.length : first);
    }
    return first;
  }

  /** The running statement threw, so it assigned nothing. @param {number | null} line */
  threw(line) {
    const frame = this.running;
    if (!frame) return;
    for (const access of frame.accesses) access.writes = false;
    frame.line = line ?? frame.line;
    this.#record(frame);
  }

  /** @param {Frame} frame @param {{ value: unknown }} [returned] */
  step(frame, returned) {
    this.#record(frame, returned);
    if (this.#isCut) throw HALT;
  }

  /** @param {Frame} frame @param {{ value: unknown }} [returned] */
  #record(frame, returned) {
    if (!this.#isOn || this.#meter.halted || !frame.scope) return;
    if (this.#steps.length >= this.#mostSteps) {
      this.#isCut = true;
      this.#meter.halt();
      return;
    }
    const { line, depth, accesses, results } = frame;
    const scope = frame.scope();
    const own = valuesOf(scope.own);
    const inSight = [...own, ...valuesOf(scope.outer)].flatMap(withFields);
    const holders = [...inSight, ...accesses.map(({ holder }) => holder)];
    const tables = this.#tables.find(holders.filter(({ value }) => isObject(value)));
    /** @param {Access} access */
    const locate = (access) => this.#tables.locate(access);
    const reads = distinct([...accesses.filter(({ reads }) => reads).map(locate), ...results]);
    const writes = distinct(accesses.filter(({ writes }) => writes).map(locate));
    /** @type {Change[]} */
    const changes = [];
    for (const table of tables) table.refresh(changes);
    if (returned) writes.push(...this.#writeResult(frame, returned.value, changes));
    const variables = own
      .filter(({ value }) => typeof value !== "function" && !isModule(value))
      .map(({ name, value }) => ({ name, text: shortText(value, LONGEST_VARIABLE) }));
    this.#steps.push({ line, depth, variables, reads, writes, changes });
    frame.forget();
  }

  /** @param {Frame} frame @param {unknown} value @param {Change[]} changes @returns {Place[]} */
  #writeResult({ called, caller }, value, changes) {
    if (!called) return [];
    const table = this.#tables.callsOf(called.id, called.name);
    if (!table.covers(called.key)) return [];
    table.say(called.key, value, changes);
    const place = { table: table.index, key: called.key };
    caller?.results.push(place);
    return [place];
  }
}
