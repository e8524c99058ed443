// A map on the page: walls, pellets, marks and creatures, each on a layer of its own.

import { fill, h, set, svg } from "../shell/dom.js";
import { Figure, travel } from "./figure.js";
import { cellsOf, dot, lightMarks, stamps, wallPath } from "./shapes.js";

/** @import { Sketch } from "./protocol.js" */
/** @import { Cell, Mark } from "./shapes.js" */

/** A field that follows the player shows a map of up to this many cells whole, and of a larger one fewer. */
const whole = { across: 36, down: 32 };
const glimpse = { across: 27, down: 21 };

/** The hues of the walls, for the mazes in their order. */
const hues = [145, 210, 60, 300, 25, 265];

const paths = (/** @type {Mark[]} */ marks) => marks.map(([look, d, colour]) => d && svg("path", { class: look, d, stroke: colour }));

export class Field {
  #edges = svg("path", { class: "edge" });
  #walls = svg("path", { class: "wall" });
  #pellets = svg("path", { class: "pellets" });
  #carrots = svg("g", { class: "carrots" });
  #layers = { lights: svg("svg"), ground: svg("svg", {}, this.#edges, this.#walls), food: svg("svg", {}, this.#pellets, this.#carrots), marks: svg("svg") };
  #cast = h("div");
  #world = h("div", { class: "world", "aria-hidden": true }, Object.values(this.#layers), this.#cast);
  element = h("div", { class: "chase-field" }, this.#world);
  /** @type {Cell} */
  size = [0, 0];
  /** @type {Cell} */
  #window = [0, 0];
  /** @type {Figure[]} the player, and then the enemies */
  #figures = [];
  #plan = "";
  #follows;

  /** @param {boolean} [follows] whether a large map scrolls with the player, rather than shrink */
  constructor(follows = false) {
    this.#follows = follows;
  }

  /**
   * @param {string[]} rows
   * @param {number} [rung] of a built-in maze, which sets its colour
   */
  build(rows, rung = 0) {
    this.element.style.setProperty("--hue", String(hues[Math.max(rung, 0) % hues.length]));
    const plan = rows.join("\n").replace(/[.o]/g, " ");
    if (plan === this.#plan) return;
    this.#plan = plan;
    if (rows[0].length !== this.size[0] || rows.length !== this.size[1]) this.#resize(rows[0].length, rows.length);
    const d = wallPath(rows);
    set(this.#edges, { d });
    set(this.#walls, { d });
  }

  /** @type {(columns: number, rows: number) => void} */
  #resize(columns, rows) {
    const scrolls = this.#follows && (columns > whole.across || rows > whole.down);
    const [across, down] = scrolls ? [Math.min(columns, glimpse.across), Math.min(rows, glimpse.down)] : [columns, rows];
    [this.size, this.#window, this.#figures] = [[columns, rows], [across, down], []];
    for (const [name, value] of Object.entries({ columns, rows, across, down })) this.element.style.setProperty(`--${name}`, String(value));
    for (const layer of Object.values(this.#layers)) set(layer, { viewBox: `0 0 ${columns} ${rows}` });
    this.element.classList.toggle("scrolls", scrolls);
    this.#world.style.translate = "";
    fill(this.#cast);
  }

  /** @param {string[]} rows */
  feed(rows) {
    set(this.#pellets, { d: stamps(cellsOf(rows, /\./g), dot) });
    fill(this.#carrots, cellsOf(rows, /o/g).map(([x, y]) => svg("use", { href: "#chase-power", x: x - 0.05, y: y - 0.05, width: 1.1, height: 1.1 })));
  }

  /**
   * Replaces the marks.
   * @param {Mark[]} marks
   */
  mark(marks) {
    fill(this.#layers.marks, paths(marks));
  }

  /** @param {Parameters<typeof lightMarks>[0]} lights */
  light(lights) {
    fill(this.#layers.lights, paths(lightMarks(lights)));
  }

  /**
   * Returns the player's figure, and those of so many enemies.
   * @param {number} enemies
   */
  cast(enemies) {
    while (this.#figures.length > enemies + 1) this.#figures.pop()?.element.remove();
    while (this.#figures.length < enemies + 1) {
      const figure = new Figure(this.size);
      if (this.#figures.push(figure) === 1 && this.element.matches(".scrolls")) figure.ontravel = (way, ms) => this.#follow(way, ms);
      this.#cast.append(figure.element);
    }
    return this.#figures;
  }

  /**
   * Shows everyone where a sketch or a frame has them.
   * @param {{player: Cell, enemies: {cell: Cell, kind: string}[]}} position
   * @param {number} [ms] of the glide
   */
  stand({ player, enemies }, ms = 0) {
    const [rabbit, ...foes] = this.cast(enemies.length);
    rabbit.dress("player");
    rabbit.go(player, ms);
    enemies.forEach(({ kind, cell }, i) => {
      foes[i].dress(kind);
      foes[i].go(cell, ms);
    });
  }

  /** @type {(way: Cell[], ms: number) => void} */
  #follow(way, ms) {
    travel(this.#world, way, ms, (point) => point.map((at, axis) => {
      const [size, seen] = [this.size[axis], this.#window[axis]];
      return `${(-100 * Math.max(0, Math.min(size - seen, at + 0.5 - seen / 2))) / size}%`;
    }).join(" "));
  }

  /**
   * Shows a word on a cell for a moment.
   * @param {Cell} cell
   * @param {string} text
   */
  flash([x, y], text) {
    const label = h("div", { class: "figurine" }, h("b", {}, text));
    label.style.translate = `${100 * x}% ${100 * y}%`;
    this.#cast.append(label);
    setTimeout(() => label.remove(), 900);
  }

  /**
   * The cell under a pointer, which may be off the map.
   * @param {MouseEvent} event
   * @returns {Cell}
   */
  cellAt({ clientX, clientY }) {
    const { x, y, width, height } = this.#world.getBoundingClientRect();
    return [Math.floor(((clientX - x) / width) * this.size[0]), Math.floor(((clientY - y) / height) * this.size[1])];
  }
}

/**
 * A small picture of a sketch.
 * @param {Sketch} sketch
 * @param {number} [rung] as for Field.build
 */
export function miniature(sketch, rung) {
  const picture = new Field();
  picture.build(sketch.rows, rung);
  if (!sketch.exits?.length) picture.feed(sketch.rows);
  picture.light(sketch);
  picture.stand(sketch);
  return h("div", { class: "miniature" }, picture.element);
}
