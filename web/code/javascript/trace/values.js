// Looks at a learner's values without running any code of theirs, such as a getter or `toString`.

const { isArray } = Array;
const { isView } = ArrayBuffer;
const { isFinite, isSafeInteger } = Number;
const { getOwnPropertyDescriptor, keys } = Object;
const [NativeMap, NativeSet, NativeDataView, toText] = [Map, Set, DataView, String];

const ONE_NUMBER = /^-?\d{1,9}$/;
const TWO_NUMBERS = /^[([]?(-?\d{1,9})(?:[^\d-]{1,3}|-)(-?\d{1,9})[)\]]?$/;

/** @param {unknown} value @returns {value is object} */
export const isObject = (value) => typeof value === "object" && value !== null;

/** @param {unknown} value @returns {value is unknown[]} */
export const isList = (value) => isArray(value) || (isView(value) && !(value instanceof NativeDataView));

/** @param {unknown} value @returns {value is Map<unknown, unknown>} */
export const isMap = (value) => value instanceof NativeMap;

/** @param {unknown} value @returns {value is number} */
export const isWhole = (value) => isSafeInteger(value);

/** @param {unknown} holder @param {string | number} name @returns {unknown} */
export const fieldOf = (holder, name) =>
  isObject(holder) ? getOwnPropertyDescriptor(holder, name)?.value : undefined;

/** @param {object} holder @returns {Iterable<[unknown, unknown]>} */
export function* entriesOf(holder) {
  if (isMap(holder)) yield* holder;
  else for (const name of keys(holder)) yield [name, fieldOf(holder, name)];
}

/** The whole numbers of a key, if it is of a kind that can name a room. @param {unknown} raw @returns {number[] | null} */
export function keyOf(raw) {
  if (isWhole(raw)) return [raw + 0];
  if (isArray(raw)) return raw.length === 2 && raw.every(isWhole) ? [raw[0], raw[1]] : null;
  if (typeof raw !== "string") return null;
  if (ONE_NUMBER.test(raw)) return [+raw];
  const found = TWO_NUMBERS.exec(raw);
  return found && [+found[1], +found[2]];
}

/** @param {unknown} value */
export function numberOf(value) {
  const number = typeof value === "bigint" ? Number(value) : value;
  return typeof number === "number" && isFinite(number) ? number + 0 : null;
}

/** @template T @param {Iterable<T>} items @param {number} room @param {(item: T, room: number) => string} showItem */
function joined(items, room, showItem) {
  let text = "";
  for (const item of items) {
    if (text) text += ", ";
    if (text.length > room) break;
    text += showItem(item, room - text.length);
  }
  return text;
}

/** Stops soon after `room` characters, so a large value costs no more than a small one.
 * @param {unknown} value @param {number} room @returns {string} */
function start(value, room) {
  if (typeof value === "string") return `"${value.slice(0, room + 1).replaceAll("\n", "\\n")}"`;
  if (typeof value === "function") return "[Function]";
  if (!isObject(value)) return toText(value);
  if (isList(value)) return `[${joined(value, room - 1, start)}]`;
  if (value instanceof NativeSet) return `Set {${joined(value, room - 5, start)}}`;
  if (isMap(value))
    return `Map {${joined(value, room - 5, ([key, item], left) => `${start(key, left)} => ${start(item, left)}`)}}`;
  return `{${joined(entriesOf(value), room - 1, ([name, item], left) => `${name}: ${start(item, left - 2)}`)}}`;
}

/** @param {unknown} value @param {number} most */
export function shortText(value, most) {
  const text = start(value, most);
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}
