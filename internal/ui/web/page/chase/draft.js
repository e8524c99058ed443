// The sketch that the workshop is editing. Every edit makes a new one, so undo keeps the old.

import { recall, remember } from "../shell/settings.js";
import { cellsOf, distance } from "./shapes.js";

/** @import { Cell, Sketch } from "./types.js" */

/** @type {Sketch} Two perfect enemies catch the rabbit here, though it would escape from some other cells. */
export const sample = {
  name: "The lattice",
  rows: [
    "###.###.#.###.###",
    ".................",
    "#.#.#.#.#.#.#.#.#",
    ".................",
    "#.#.###.#.###.#.#",
    "#....o#.#.#o....#",
    "###.###.#.###.###",
    ".................",
    "#.#.#.#.#.#.#.#.#",
    "#o#...#...#...#o#",
    "###.###.#.###.###",
  ],
  player: [11, 8],
  enemies: [{ cell: [3, 3], kind: "shortest" }, { cell: [13, 7], kind: "pack" }],
  wrap: true,
  solid: false,
};

const mostUndos = 200;

export class Draft {
  /** @type {Sketch} */
  sketch = recall("chase.draft", sample);
  /** @type {Sketch[]} */
  past = [];
  /** @type {Sketch[]} */
  future = [];
  /** @type {((sketch: Sketch) => void)[]} */
  #listeners = [];

  /**
   * Calls a function now and after each edit.
   * @param {(sketch: Sketch) => void} listener
   */
  watch(listener) {
    this.#listeners.push(listener);
    listener(this.sketch);
  }

  /**
   * @param {Sketch} sketch
   * @param {boolean} [sameStroke] whether one undo takes back this edit and the last together
   * @returns {boolean} whether anything changed
   */
  edit(sketch, sameStroke = false) {
    if (sketch === this.sketch) return false;
    if (!sameStroke) this.past = [...this.past.slice(-mostUndos), this.sketch];
    this.future = [];
    this.#show(sketch);
    return true;
  }

  undo() {
    this.#shift(this.past, this.future);
  }

  redo() {
    this.#shift(this.future, this.past);
  }

  /** @type {(from: Sketch[], to: Sketch[]) => void} */
  #shift(from, to) {
    const sketch = from.pop();
    if (!sketch) return;
    to.push(this.sketch);
    this.#show(sketch);
  }

  /** @param {Sketch} sketch */
  #show(sketch) {
    this.sketch = sketch;
    for (const listener of this.#listeners) listener(sketch);
    remember("chase.draft", sketch);
  }
}

/** @type {(sketch: Sketch, cell: Cell) => string | undefined} */
export const symbolAt = ({ rows }, [x, y]) => rows[y]?.[x];

/** @type {(sketch: Sketch, cell: Cell) => import("./types.js").Placed | undefined} */
export const enemyAt = ({ enemies }, cell) => enemies.find((enemy) => distance(enemy.cell, cell) === 0);

/**
 * Puts something on a cell in place of what was there. The player stays put.
 * @param {Sketch} sketch
 * @param {Cell} cell
 * @param {string} thing the symbol of a row, "player" or a kind of enemy
 * @returns {Sketch}
 */
export function paint(sketch, cell, thing) {
  const [was, enemy] = [symbolAt(sketch, cell), enemyAt(sketch, cell)];
  if (!was || distance(sketch.player, cell) === 0 || thing === (enemy?.kind ?? was)) return sketch;
  const isSymbol = thing.length === 1;
  const row = sketch.rows[cell[1]];
  const symbol = isSymbol ? thing : was === "#" ? "." : was;
  const enemies = sketch.enemies.filter((other) => other !== enemy);
  return {
    ...sketch,
    rows: sketch.rows.with(cell[1], row.slice(0, cell[0]) + symbol + row.slice(cell[0] + 1)),
    player: thing === "player" ? cell : sketch.player,
    enemies: isSymbol || thing === "player" ? enemies : [...enemies, { cell, kind: thing }],
  };
}

/**
 * Crops a sketch, or adds floor to its right and below it.
 * @type {(sketch: Sketch, width: number, height: number) => Sketch}
 */
export function resized(sketch, width, height) {
  const rows = Array.from({ length: height }, (_, y) => (sketch.rows[y] ?? "").slice(0, width).padEnd(width, "."));
  const inside = (/** @type {Cell} */ [x, y]) => x < width && y < height;
  const cropped = { ...sketch, rows, enemies: sketch.enemies.filter(({ cell }) => inside(cell)) };
  if (inside(sketch.player)) return cropped;
  return paint(cropped, cellsOf(rows, /[^#]/g).findLast((cell) => !enemyAt(cropped, cell)) ?? [0, 0], "player");
}

/** @returns {Sketch} a walled room */
export function emptyRoom() {
  const rows = ["#".repeat(15), ...Array(9).fill(`#${".".repeat(13)}#`), "#".repeat(15)];
  return { name: "", rows, player: [2, 8], enemies: [{ cell: [12, 2], kind: "shortest" }], wrap: false, solid: false };
}

/**
 * Writes a sketch as a text map.
 * @param {Sketch} sketch
 */
export function mapText({ rows, player, enemies }) {
  // A space at the end of a line would be read as no cell at all.
  const cells = rows.map((row) => [...row.replace(/ $/, ".")]);
  for (const { cell: [x, y] } of enemies) cells[y][x] = "E";
  cells[player[1]][player[0]] = "P";
  return cells.map((row) => `${row.join("")}\n`).join("");
}
