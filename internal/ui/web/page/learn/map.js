// The map of a lesson of chase: its picture, and painting on it.

import { cellsOf, stamps } from "../chase/shapes.js";
import { choice } from "../shell/controls.js";
import { fill, set, svg } from "../shell/dom.js";
import { t } from "../shell/words.js";

/** @import { Child } from "../shell/dom.js" */
/** @typedef {[number, number]} Cell */

const mostEnemies = 4;

export const mapFormat = t("The map: # is a wall, . is floor, E an enemy and P the player");

/** @param {string[]} rows */
export const mapText = (...rows) => ({ text: rows.join("\n") });

/** @param {Cell} cell */
export const cellName = ([x, y]) => `${x},${y}`;

/** @type {(cells: Cell[], look: string) => SVGElement} */
export const squares = (cells, look) => svg("path", { class: look, d: stamps(cells, "m-.47-.47h.94v.94h-.94z") });

/** @type {(cell: Cell, text: string | number) => SVGElement} */
export const cellLabel = ([x, y], text) => svg("text", { x: x + 0.5, y: y + 0.65 }, text);

/** @type {(cell: Cell, symbol: string) => SVGElement} */
export const figure = ([x, y], symbol) => svg("use", { href: `#chase-${symbol}`, x: x + 0.04, y: y + 0.04, width: 0.92, height: 0.92 });

/** @type {(cells: Cell[], look: string) => SVGElement} */
export const trail = (cells, look) => svg("polyline", { class: look, points: cells.map(([x, y]) => `${x + 0.5},${y + 0.5}`).join(" ") });

/** @param {string} label */
export const mapPicture = (label) => svg("svg", { class: "grid-map", role: "img", "aria-label": label });

/**
 * @param {SVGElement} picture
 * @param {string[]} rows
 * @param {(Child | Child[])[]} marks
 */
export function drawMap(picture, rows, ...marks) {
  fill(set(picture, { viewBox: `0 0 ${rows[0].length} ${rows.length}` }),
    squares(cellsOf(rows, /[^#]/g), "floor"), squares(cellsOf(rows, /#/g), "wall"), ...marks,
    svg("path", { class: "mud", d: stamps(cellsOf(rows, /~/g), "m-.4.34q.2-.16.4 0t.4 0m-.8-.68q.2-.16.4 0t.4 0") }));
}

/** A map that a click paints with the chosen brush, as does a drag of the mouse. */
export class MapEditor {
  picture = mapPicture(t("learn|The map"));
  /** @type {string[]} the map as it is shown */
  #shown = [];
  /** @type {string[] | undefined} the map with the edits that are yet to be answered */
  #edited;
  #brush = "#";
  #ink = "";
  #pen = new DOMPoint();

  /**
   * @param {[symbol: string, name: string][]} brushes besides the wall; "e" adds or removes an enemy, and "E" moves the only one
   * @param {(change: {text: string}) => Promise<void>} edit
   */
  constructor(brushes, edit) {
    this.edit = edit;
    this.brushes = choice(t("learn|Click the map to place"), [["#", t("learn|Wall")], ...brushes], "#", (brush) => (this.#brush = brush));
    // A finger paints by taps, so that a drag still scrolls the page.
    let mouse = false;
    set(this.picture, {
      class: "grid-map paintable",
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        mouse = event.pointerType === "mouse";
        if (!mouse || event.button !== 0) return;
        this.picture.setPointerCapture(event.pointerId);
        this.#stroke(event, true);
      },
      onpointermove: (/** @type {PointerEvent} */ event) => {
        if (mouse && this.#brush !== "e" && this.picture.hasPointerCapture(event.pointerId)) this.#stroke(event, false);
      },
      onclick: (/** @type {MouseEvent} */ event) => mouse || this.#stroke(event, true),
    });
  }

  /**
   * @param {string[]} rows
   * @param {(Child | Child[])[]} marks
   */
  draw(rows, ...marks) {
    if (rows !== this.#shown) this.#edited = undefined;
    this.#shown = rows;
    const every = Math.ceil(rows[0].length / 24);
    const numbers = (/** @type {number} */ count) => [...Array(count).keys()].filter((n) => n % every === 0);
    const ruler = svg("g", { class: "ruler", "font-size": Math.min(0.14 + rows[0].length / 70, 0.7) },
      numbers(rows[0].length).map((x) => svg("text", { x: x + 0.5, y: -0.12 }, x)), numbers(rows.length).map((y) => svg("text", { x: -0.3, y: y + 0.62 }, y)));
    drawMap(this.picture, rows, ruler, ...marks);
    set(this.picture, { viewBox: `-0.7 -0.7 ${rows[0].length + 1.4} ${rows.length + 1.4}` });
  }

  /**
   * Paints up to the pointer, which may have passed several cells since its last event.
   * @param {MouseEvent} event
   * @param {boolean} first the first cell of a stroke decides whether it paints or erases
   */
  #stroke(event, first) {
    const to = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.picture.getScreenCTM()?.inverse());
    const from = first ? to : this.#pen;
    const before = this.#edited ?? this.#shown;
    const symbol = this.#brush.toUpperCase();
    if (first) this.#ink = before[Math.floor(to.y)]?.[Math.floor(to.x)] === symbol && !this.#moves ? "." : symbol;
    const steps = Math.ceil(2 * Math.hypot(to.x - from.x, to.y - from.y)) || 1;
    let rows = before;
    for (let i = 1; i <= steps; i++) {
      rows = this.#painted(rows, Math.floor(from.x + ((to.x - from.x) * i) / steps), Math.floor(from.y + ((to.y - from.y) * i) / steps));
    }
    this.#pen = to;
    if (rows === before) return;
    this.#edited = rows;
    this.edit(mapText(...rows));
  }

  get #moves() { return this.#brush === "E" || this.#brush === "P"; }

  /**
   * @param {string[]} rows
   * @param {number} x
   * @param {number} y
   */
  #painted(rows, x, y) {
    const held = rows[y]?.[x];
    if (!held || held === this.#ink || !this.#allows(rows, held)) return rows;
    return rows.map((row) => (this.#moves ? row.replaceAll(this.#ink, ".") : row))
      .map((row, i) => (i === y ? row.slice(0, x) + this.#ink + row.slice(x + 1) : row));
  }

  /**
   * Nobody is painted over, and an enemy always remains.
   * @param {string[]} rows
   * @param {string} held
   */
  #allows(rows, held) {
    const enemies = cellsOf(rows, /E/g).length;
    if (this.#brush === "e") return held === "E" ? enemies > 1 : held !== "P" && enemies < mostEnemies;
    return held !== "E" && held !== "P";
  }
}
