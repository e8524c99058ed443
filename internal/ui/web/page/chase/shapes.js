// SVG path data for what lies on a map. A cell is one unit square.

/** @typedef {[x: number, y: number]} Cell */
/** @typedef {[look: string, path: string, colour?: string]} Mark a class of the style sheet, and path data */

/** @type {(a: Cell, b: Cell) => number} */
export const distance = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/**
 * Lines between the centres of neighbouring walls, to be stroked thickly.
 * @param {string[]} rows
 */
export function wallPath(rows) {
  /** @type {(line: string, wall?: RegExp) => number[][]} the centre of each stretch's first cell, and its length */
  const runs = (line, wall = /##+/g) => [...line.matchAll(wall)].map((run) => [run.index + 0.5, run[0].length - 1]);
  const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(""));
  // A line between two rows of wall fills the holes of the lattice.
  const seams = rows.slice(1).map((row, y) => row.replace(/#/g, (_, x) => rows[y][x]));
  return [
    ...rows.flatMap((row, y) => runs(row, /#+/g).map(([x, n]) => `M${x} ${y + 0.5}h${n}`)),
    ...columns.flatMap((column, x) => runs(column).map(([y, n]) => `M${x + 0.5} ${y}v${n}`)),
    ...seams.flatMap((seam, y) => runs(seam).map(([x, n]) => `M${x} ${y + 1}h${n}`)),
  ].join("");
}

/**
 * @param {string[]} rows
 * @param {RegExp} symbol
 * @returns {Cell[]}
 */
export function cellsOf(rows, symbol) {
  return rows.flatMap((row, y) => [...row.matchAll(symbol)].map(({ index }) => /** @type {Cell} */ ([index, y])));
}

/**
 * One shape on each cell, drawn from its centre.
 * @param {Cell[]} cells
 * @param {string} shape
 */
export const stamps = (cells, shape) => cells.map(([x, y]) => `M${x + 0.5} ${y + 0.5}${shape}`).join("");

export const dot = "h0";
export const square = "m-.5-.5h1v1h-1z";
export const diamond = "m0-.2l.2.2-.2.2-.2-.2z";
export const cross = "m-.2-.2l.4.4m0-.4l-.4.4";
export const ring = "m-.4 0a.4.4 0 1 0 .8 0a.4.4 0 1 0-.8 0";

/**
 * A line through cells, broken where it crosses the map's edge.
 * @param {Cell[]} cells
 */
export function routePath(cells) {
  return cells.map((cell, i) => `${i > 0 && distance(cell, cells[i - 1]) === 1 ? "L" : "M"}${cell[0] + 0.5} ${cell[1] + 0.5}`).join("");
}

/** An arrowhead for each direction, and a ring for staying. */
export const arrows = {
  stay: "m-.62 0a.62.62 0 1 0 1.24 0a.62.62 0 1 0-1.24 0",
  right: "m-.1-.26l.28.26-.28.26",
  left: "m.1-.26l-.28.26.28.26",
  up: "m-.26.1l.26-.28.26.28",
  down: "m-.26-.1l.26.28.26-.28",
};

/**
 * What guards see and where they walk, and the exits.
 * @param {{lit?: Cell[], next?: Cell[], walks?: Cell[][], exits?: Cell[]}} lights
 * @returns {Mark[]}
 */
export function lightMarks({ lit = [], next = [], walks = [], exits = [] }) {
  const dots = "m-.25-.25h0m.5 0h0m0 .5h0m-.5 0h0";
  const burrow = "m-.42.38v-.36a.42.42 0 0 1 .84 0v.36z";
  return [["lit", stamps(lit, square)], ["soon", stamps(next, dots)], ["walk", trackPath(walks)], ["exit", stamps(exits, burrow)]];
}

/**
 * The steps of some walks, each drawn once and in one direction, so that its dashes stay dashes.
 * @param {Cell[][]} walks
 */
function trackPath(walks) {
  const steps = walks.flatMap((walk) => walk.slice(1).map((cell, i) => routePath([walk[i], cell].toSorted((a, b) => a[0] - b[0] || a[1] - b[1]))));
  return [...new Set(steps)].join("");
}
