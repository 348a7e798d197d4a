// Puts one seeded fault into a correct solution. It works on the text, and shares nothing with the search for a mend.

/** Each kind of fault: a pattern, and what may take its place. @type {Record<string, [RegExp, string][]>} */
const KINDS = {
  comparison: [
    [/ <= /g, " < "],
    [/ < /g, " <= "],
    [/ >= /g, " > "],
    [/ > /g, " >= "],
    [/ ===? /g, " != "],
    [/ < /g, " > "],
  ],
  sign: [
    [/ - /g, " + "],
    [/ \+ /g, " - "],
  ],
  "min and max": [
    [/\bmin\(/g, "max("],
    [/\bmax\(/g, "min("],
  ],
  "and and or": [
    [/ and /g, " or "],
    [/ or /g, " and "],
    [/&&/g, "||"],
    [/\|\|/g, "&&"],
  ],
  "off by one": [
    [/ ?[-+] ?1\b/g, ""],
    [/\[([a-z])\]/g, "[$1 + 1]"],
    [/\[([a-z])\]/g, "[$1 - 1]"],
    [/, -1, -1\)/g, ", 0, -1)"],
  ],
  constant: [
    [/\b1\b/g, "0"],
    [/\b0\b/g, "1"],
    [/float\(.inf.\)|math\.inf|\binf\b|Infinity/g, "0"],
    [/\b1\b/g, "2"],
  ],
  "no lower limit": [[/(?:Math\.)?max\(1, ?((?:[^()\n]|\([^\n]*\))*)\)(?=;?$)/gm, "$1"]],
  "base case": [
    [/(?:Math\.)?max\(1, ?1 ?- ?([^()\n]+)\)/g, "1 - $1"],
    [/max\(1, ?1 ?- ?([^()\n]+)\)/g, "abs($1) + 1"],
  ],
  "no cache": [[/^ *@.*cache.*\n/gm, ""]],
  "shared rows": [[/\[(\[.+\] ?\* ?.+) for _ in range\((.+)\)\]/g, "[$1] * ($2)"]],
  "wrong name": [
    [/\[(\w)\]\[(\w)\]/g, "[$2][$1]"],
    [/\bm\b/g, "n"],
    [/\bj\b/g, "i"],
  ],
};

/** @param {number} seed */
export function dice(seed) {
  /** @template T @param {T[]} items */
  return (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
}

/** Null if the chosen kind has no place in this source. @param {string} source @param {ReturnType<typeof dice>} pick */
export function withFault(source, pick) {
  const kind = pick(Object.keys(KINDS));
  const [pattern, replacement] = pick(KINDS[kind]);
  const matches = [...source.matchAll(pattern)];
  if (matches.length === 0) return null;
  const match = pick(matches);
  const put = replacement.replace(/\$(\d)/g, (_, group) => match[Number(group)]);
  return { kind, source: source.slice(0, match.index) + put + source.slice(match.index + match[0].length) };
}
