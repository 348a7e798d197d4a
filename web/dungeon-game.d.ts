/**
 * The JavaScript interface of Dungeon Game.
 * Bad input throws an `Error` that names the cause and the place.
 */
export interface DungeonGame {
  /** Solves a dungeon without showing it. */
  solve(rooms: number[][]): Solution;
  /** The answer alone, from rooms in reading order: the fast path for large grids. */
  minimumHealth(rooms: Int32Array, columns: number): number;
  /** Shows a dungeon on the page. The user can undo it. */
  load(rooms: number[][]): void;
  /** The grids in a text, the likeliest first. More than one: several grids, or several readings. */
  read(text: string): { label: string; rooms: number[][] }[];
  /** What changing one room would do to the answer. `row` and `col` count from 0. */
  explain(rooms: number[][], row: number, col: number): WhatIf;
  /**
   * The check of My code, which leaves the page as it is. It downloads the language's runtime without asking.
   * It rejects only when the check itself cannot be done, as when a runtime does not load.
   */
  check(source: string, options?: CheckOptions): Promise<CheckResult>;
}

export interface CheckOptions {
  /** Detected if left out. */
  language?: "python" | "javascript" | "typescript" | "cpp";
  /** The function to call, or `main` for a whole program. By default the likeliest. */
  entry?: string;
  /** Unique Paths has rooms of 0, and 1 for a wall. The default is `dungeon`. */
  problem?: "dungeon" | "min-path-sum" | "unique-paths";
  /** Also search for a small change that mends it. Not for C++. */
  repair?: boolean;
}

export interface CheckResult {
  verdict: "passed" | "wrong" | "crashed" | "slow" | "invalid";
  /**
   * With `slow`, `endless`: it did not finish a tiny dungeon. With `wrong`, `state`: it fails only after other calls.
   * With `invalid`, `unsupported`: it cannot run here, and may well be correct.
   */
  reason?: "endless" | "state" | "unsupported";
  language: string;
  message: string;
  /** The smallest that was found to fail. */
  dungeon?: number[][];
  /** What the code gave there. */
  got?: string;
  expected?: number;
  /** Of a crash or a compile error, from 1. */
  line?: number;
  /** The id of a known mistake that gives the same results on every test. */
  cause?: string;
  /** The whole source with one small change, after which it passed the check. */
  repair?: { line: number; source: string };
}

export interface WhatIf {
  onBestRoute: boolean;
  /** How far the room can drop before the answer rises; null if without limit. */
  slack: number | null;
  /** How much it must gain to lower the answer; null if no gain does. */
  raiseToImprove: number | null;
}

export interface Solution {
  minimumHealth: number;
  /** A letter for each move, such as "RRDD". */
  moves: string;
  /** `health` is the knight's after the room, if he starts with the minimum. */
  route: { row: number; col: number; room: number; health: number }[];
  /** The health required just before entering each room. */
  need: number[][];
}

declare global {
  interface Window {
    /** Present once the app has started. */
    dungeonGame: DungeonGame;
  }
}
