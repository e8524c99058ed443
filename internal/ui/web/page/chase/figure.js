// A creature on a field. The compositor moves it, so a busy page drops no frames.

import { h, reducedMotion, set, svg } from "../shell/dom.js";
import { distance } from "./shapes.js";

/** @import { Cell } from "./shapes.js" */

/**
 * A symbol of the sprite.
 * @param {string} name a kind of enemy, "player", "frightened", "asleep" or "power"
 */
export function creature(name) {
  return svg("svg", { class: "chase-creature", "aria-hidden": true }, svg("use", { href: `#chase-${name}` }));
}

/**
 * Moves an element along a way at an even speed, and leaves it at the end.
 * @param {HTMLElement} element
 * @param {Cell[]} way
 * @param {number} ms
 * @param {(point: Cell) => string} translation
 */
export function travel(element, way, ms, translation) {
  for (const animation of element.getAnimations()) animation.cancel();
  element.style.translate = translation(way[way.length - 1]);
  if (way.length < 2) return;
  const marks = milestones(way);
  element.animate(way.map((point, i) => ({ translate: translation(point), offset: marks[i] })), ms);
}

/**
 * How far along a way each of its points is, from 0 to 1.
 * @param {Cell[]} way
 */
function milestones(way) {
  let length = 0;
  return way.map((point, i) => (length += i && distance(point, way[i - 1]))).map((part) => part / length);
}

export class Figure {
  #body = creature("player");
  element = h("div", { class: "figurine" }, this.#body);
  /** @type {Cell[]} the way that it is going, which ends on its cell */
  #way = [];
  #started = 0;
  #ms = 0;
  #size;
  /** @type {((way: Cell[], ms: number) => void) | undefined} */
  ontravel;

  /** @param {Cell} size of the map */
  constructor(size) {
    this.#size = size;
  }

  /**
   * @param {string} name of its symbol
   * @param {string} [mood] for the style sheet
   */
  dress(name, mood = "") {
    if (this.element.dataset.name === name && this.element.dataset.mood === mood) return;
    set(this.element, { "data-name": name, "data-mood": mood });
    set(this.#body.children[0], { href: `#chase-${name}` });
    this.element.replaceChildren(this.#body, ...(mood === "asleep" ? [creature("asleep")] : []));
  }

  /**
   * Glides to a neighbouring cell, after what is left of its last glide, and
   * jumps to any other. A glide that outlasts a turn hides a late tick.
   * @param {Cell} cell
   * @param {number} ms
   */
  go(cell, ms) {
    const from = this.#way.at(-1);
    if (from && distance(from, cell) === 0) return;
    const shift = from && ms > 0 && !reducedMotion() && this.#shift(from, cell);
    this.#way = shift ? [...this.#rest().map(([x, y]) => /** @type {Cell} */ ([x + shift[0], y + shift[1]])), cell] : [cell];
    [this.#started, this.#ms] = [performance.now(), ms];
    this.element.dataset.cell = cell.join();
    travel(this.element, this.#way, ms, ([x, y]) => `${100 * x}% ${100 * y}%`);
    this.ontravel?.(this.#way, ms);
    if (shift) this.#hop(cell[0] - from[0] - shift[0], ms);
  }

  /**
   * What brings one cell beside another: nothing, or the map's width or height
   * for a step across its edge.
   * @param {Cell} from
   * @param {Cell} to
   */
  #shift([x, y], to) {
    const [width, height] = this.#size;
    return [[0, 0], [width, 0], [-width, 0], [0, height], [0, -height]].find(([dx, dy]) => distance([x + dx, y + dy], to) === 1);
  }

  /** @returns {Cell[]} the way from where it is at this moment */
  #rest() {
    const way = this.#way;
    const done = (performance.now() - this.#started) / this.#ms;
    const marks = milestones(way);
    const next = marks.findIndex((mark) => mark > done);
    if (next < 1) return way.slice(-1);
    const part = (done - marks[next - 1]) / (marks[next] - marks[next - 1]);
    const along = (/** @type {number} */ axis) => way[next - 1][axis] + part * (way[next][axis] - way[next - 1][axis]);
    return [[along(0), along(1)], ...way.slice(next)];
  }

  /** @type {(dx: number, ms: number) => void} */
  #hop(dx, ms) {
    if (dx) this.#body.style.scale = `${dx} 1`;
    this.#body.animate({ transform: ["none", `translateY(-7%) rotate(${dx ? 7 : 0}deg)`, "none"] }, { duration: ms * 0.85, easing: "ease-in-out" });
  }
}
