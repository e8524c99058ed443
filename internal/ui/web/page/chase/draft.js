// The sketch that the workshop is editing. Every edit makes a new one, so undo keeps the old.

import { recall, remember } from "../shell/settings.js";
import { t } from "../shell/words.js";
import { cellsOf, distance } from "./shapes.js";

/** @import { Placed, Sketch } from "./protocol.js" */
/** @import { Cell } from "./shapes.js" */

/** @type {Sketch} Two perfect enemies catch the rabbit here, though it would escape from some other cells. */
export const sample = {
  name: t("The lattice"),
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
  /** The sketch as it was last saved or opened, and its name among the kept mazes. */
  #saved = recall("chase.draft.saved", { text: JSON.stringify(sample), keptAs: "" });

  get unsaved() {
    return JSON.stringify(this.sketch) !== this.#saved.text;
  }

  get keptAs() {
    return this.#saved.keptAs;
  }

  /**
   * Shows a sketch that is safe elsewhere.
   * @param {Sketch} sketch
   * @param {string} keptAs
   */
  load(sketch, keptAs) {
    this.#noteSaving(JSON.stringify(sketch), keptAs);
    if (this.unsaved) this.edit(sketch);
  }

  forgetSaving() {
    this.#noteSaving("", "");
  }

  /** @type {(text: string, keptAs: string) => void} */
  #noteSaving(text, keptAs) {
    this.#saved = { text, keptAs };
    remember("chase.draft.saved", this.#saved);
  }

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

/** @type {(sketch: Sketch, cell: Cell) => Placed | undefined} */
export const enemyAt = ({ enemies }, cell) => enemies.find((enemy) => distance(enemy.cell, cell) === 0);

/** @type {(cells: Cell[] | undefined, cell: Cell) => boolean} */
export const holds = (cells, cell) => (cells ?? []).some((other) => distance(other, cell) === 0);

/** @type {(cells: Cell[] | undefined, cell: Cell) => Cell[]} */
const without = (cells, cell) => (cells ?? []).filter((other) => distance(other, cell) !== 0);

export const hasExit = (/** @type {Sketch} */ { exits }) => Boolean(exits?.length);

export const hasGuard = (/** @type {Sketch} */ { enemies }) => enemies.some(({ kind }) => kind === "guard");

/** @type {(sketch: Sketch, i: number, changes: Partial<Placed>) => Sketch} */
export const withEnemy = (sketch, i, changes) => ({ ...sketch, enemies: sketch.enemies.with(i, { ...sketch.enemies[i], ...changes }) });

/**
 * Adds a cell to the end of a guard's patrol, which begins where it stands, or takes it out.
 * @type {(sketch: Sketch, i: number, cell: Cell) => Sketch}
 */
export function withWaypoint(sketch, i, cell) {
  const { patrol, cell: start } = sketch.enemies[i];
  if (holds(patrol, cell)) return withEnemy(sketch, i, { patrol: without(patrol, cell) });
  return symbolAt(sketch, cell) === "#" ? sketch : withEnemy(sketch, i, { patrol: [...(patrol?.length ? patrol : [start]), cell] });
}

/** How a guard is first drawn. */
const newGuard = { radius: 4, cone: 90, facing: "right" };

/**
 * Puts something on a cell in place of what was there. The player stays put.
 * @param {Sketch} sketch
 * @param {Cell} cell
 * @param {string} thing the symbol of a row, "player", "exit" or a kind of enemy
 * @returns {Sketch}
 */
export function paint(sketch, cell, thing) {
  const [was, enemy] = [symbolAt(sketch, cell), enemyAt(sketch, cell)];
  if (!was || distance(sketch.player, cell) === 0 || thing === thingAt(sketch, cell)) return sketch;
  const isSymbol = thing.length === 1;
  const row = sketch.rows[cell[1]];
  const symbol = isSymbol ? thing : was === "#" ? "." : was;
  const enemies = sketch.enemies.filter((other) => other !== enemy);
  return {
    ...sketch,
    rows: sketch.rows.with(cell[1], row.slice(0, cell[0]) + symbol + row.slice(cell[0] + 1)),
    player: thing === "player" ? cell : sketch.player,
    enemies: isSymbol || thing === "player" || thing === "exit" ? enemies : [...enemies, { cell, kind: thing, ...(thing === "guard" && newGuard) }],
    exits: [...without(sketch.exits, cell), ...(thing === "exit" ? [cell] : [])],
  };
}

/** @type {(sketch: Sketch, cell: Cell) => string | undefined} what is on top of a cell, as paint names it */
export const thingAt = (sketch, cell) => enemyAt(sketch, cell)?.kind ?? (holds(sketch.exits, cell) ? "exit" : symbolAt(sketch, cell));

/**
 * Crops a sketch, or adds floor to its right and below it.
 * @type {(sketch: Sketch, width: number, height: number) => Sketch}
 */
export function resized(sketch, width, height) {
  const rows = Array.from({ length: height }, (_, y) => (sketch.rows[y] ?? "").slice(0, width).padEnd(width, "."));
  const inside = (/** @type {Cell} */ [x, y]) => x < width && y < height;
  const enemies = sketch.enemies.filter(({ cell }) => inside(cell)).map((enemy) => ({ ...enemy, patrol: enemy.patrol?.filter(inside) }));
  const cropped = { ...sketch, rows, enemies, exits: sketch.exits?.filter(inside) };
  if (inside(sketch.player)) return cropped;
  return paint(cropped, cellsOf(rows, /[^#]/g).findLast((cell) => !enemyAt(cropped, cell)) ?? [0, 0], "player");
}

/** @returns {Sketch} a walled room */
export function emptyRoom() {
  const rows = ["#".repeat(15), ...Array(9).fill(`#${".".repeat(13)}#`), "#".repeat(15)];
  return { name: "", rows, player: [2, 8], enemies: [{ cell: [12, 2], kind: "shortest" }], wrap: false, solid: false };
}
