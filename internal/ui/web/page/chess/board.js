// The board as it is drawn: squares, pieces and arrows. It decides nothing.

import { fill, h, set, svg } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { shape } from "./arrows.js";
import { colourOf, pieceImage, pieceName, squares } from "./names.js";

/** @import { Shape } from "./arrows.js" */
/** @import { Colour } from "./names.js" */
/** @import { Frame, Verdict } from "./protocol.js" */

/** How a screen reader says a square's marks. The others are for the eye alone. */
const spoken = { check: t("in check"), target: t("legal move"), queued: t("premove") };

/** @typedef {Partial<Record<"selected" | "target" | "queued" | "movable" | "hovered", (string | undefined)[]>>} Marks squares by mark */

export class Board {
  /** @type {Colour} */
  bottom = "white";
  #buttons = new Map(squares.map((name, i) =>
    [name, h("button", { type: "button", "data-square": name, "data-dark": (i + (i >> 3)) % 2 === 0, tabindex: name === "e2" ? 0 : -1 })]));
  grid = h("div", { class: "squares", role: "group", "aria-label": t("Chessboard. Arrow keys go from square to square.") });
  #men = h("div", { class: "men" });
  #drawing = svg("svg", { class: "drawing", viewBox: "0 0 8 8", "aria-hidden": true });
  #badge = h("div", { "aria-hidden": true });
  element = h("div", { class: "chessboard" }, this.grid, this.#men, this.#drawing, this.#badge);

  /** @type {Map<string, {letter: string, image: SVGElement}>} by square */
  #pieces = new Map();
  /** @type {Map<string, Shape[]>} */
  #layers = new Map();
  /** @type {Marks} */
  #marks = {};
  /** @type {Verdict | undefined} */
  #verdict;
  #frame;

  /**
   * @param {Frame} frame
   * @param {Colour} bottom
   */
  constructor(frame, bottom) {
    this.#frame = frame;
    this.orient(bottom);
  }

  /** @param {Colour} bottom */
  orient(bottom) {
    this.bottom = bottom;
    const order = squares.map((_, i) => this.squareAt(i % 8, i >> 3) ?? "");
    fill(this.grid, order.map((name, i) =>
      set(this.button(name), { "data-rank": i % 8 === 0 ? name[1] : null, "data-file": i >= 56 ? name[0] : null })));
    this.show(this.#frame, this.#verdict);
    this.#draw();
  }

  /**
   * A square's column and row, from the top left.
   * @param {string} name
   * @returns {[number, number]}
   */
  place(name) {
    const index = squares.indexOf(name);
    const seen = this.bottom === "white" ? index : 63 - index;
    return [seen % 8, 7 - (seen >> 3)];
  }

  /**
   * @param {number} x in squares from the left
   * @param {number} y in squares from the top
   */
  squareAt(x, y) {
    if (x < 0 || x >= 8 || y < 0 || y >= 8) return undefined;
    const seen = Math.floor(x) + 8 * (7 - Math.floor(y));
    return squares[this.bottom === "white" ? seen : 63 - seen];
  }

  /**
   * Where a pointer is, in squares from the top left.
   * @param {PointerEvent} event
   * @returns {[number, number]}
   */
  locate({ clientX, clientY }) {
    const box = this.grid.getBoundingClientRect();
    return [(8 * (clientX - box.left)) / box.width, (8 * (clientY - box.top)) / box.height];
  }

  /** @param {string} name */
  button(name) {
    return /** @type {HTMLButtonElement} */ (this.#buttons.get(name));
  }

  /** Gives the keyboard to the square that had it last. */
  focus() {
    [...this.#buttons.values()].find((button) => button.tabIndex === 0)?.focus();
  }

  /** @param {string} name */
  colourOn(name) {
    const piece = this.#pieces.get(name);
    return piece && colourOf(piece.letter);
  }

  /**
   * Puts an element on a square.
   * @param {HTMLElement | SVGElement} element
   * @param {number[]} place
   */
  position(element, [x, y]) {
    element.style.setProperty("translate", `${100 * x}% ${100 * y}%`);
  }

  /**
   * @param {Frame} frame
   * @param {Verdict} [verdict] on its move
   */
  show(frame, verdict) {
    this.#frame = frame;
    this.#verdict = verdict;
    this.#rearrange(frame.board);
    for (const [name, { image }] of this.#pieces) {
      if (!image.classList.contains("held")) this.position(image, this.place(name));
    }
    set(this.#badge, { class: `badge ${verdict?.judgement ?? ""}`, "data-symbol": verdict?.symbol });
    if (frame.move?.to) this.position(this.#badge, this.place(frame.move.to));
    this.mark({});
  }

  /**
   * Gives each square its piece. One that has left a square is reused on the
   * nearest that needs its like, so that it slides there: castling, undo and a
   * leap through the game all look right without a rule being known.
   * @param {string} board
   */
  #rearrange(board) {
    const leaving = [...this.#pieces].filter(([name, { letter }]) => board[squares.indexOf(name)] !== letter);
    for (const [name] of leaving) this.#pieces.delete(name);
    squares.forEach((name, i) => {
      if (board[i] === "." || this.#pieces.has(name)) return;
      const distance = (/** @type {string} */ from) => Math.hypot(...this.place(from).map((at, axis) => at - this.place(name)[axis]));
      const nearest = leaving.filter(([, { letter }]) => letter === board[i]).sort(([a], [b]) => distance(a) - distance(b)).at(0);
      if (nearest) leaving.splice(leaving.indexOf(nearest), 1);
      this.#pieces.set(name, nearest?.[1] ?? { letter: board[i], image: this.#men.appendChild(pieceImage(board[i], "man")) });
    });
    for (const [, { image }] of leaving) image.remove();
  }

  /** @param {Marks} changes */
  mark(changes) {
    Object.assign(this.#marks, changes);
    const { move, check } = this.#frame;
    const all = Object.entries({ ...this.#marks, last: [move?.from, move?.to], check: [check] });
    for (const [name, button] of this.#buttons) {
      const marks = all.filter(([, names]) => names.includes(name)).map(([mark]) => mark);
      const letter = this.#pieces.get(name)?.letter;
      const said = Object.entries(spoken).filter(([mark]) => marks.includes(mark)).map(([, words]) => words);
      const label = [name, ...(letter ? [pieceName(letter)] : []), ...said].join(", ");
      const className = [...marks, ...(letter ? ["occupied"] : [])].join(" ");
      if (button.ariaLabel === label && button.className === className) continue;
      set(button, { class: className, "aria-label": label, "aria-pressed": marks.includes("selected") || null });
    }
  }

  /**
   * Lifts the piece on a square, to follow a pointer.
   * @param {string} name
   */
  lift(name) {
    const image = this.#pieces.get(name)?.image;
    return {
      carry: (/** @type {number[]} */ point) => {
        image?.classList.add("held");
        if (image) this.position(image, point.map((at) => Math.max(0, Math.min(at, 8)) - 0.5));
      },
      // It lands at once on whichever square is its own by now.
      drop: () => {
        const home = [...this.#pieces].find(([, piece]) => piece.image === image);
        if (!image?.classList.contains("held") || !home) return;
        this.position(image, this.place(home[0]));
        image.getBoundingClientRect();
        image.classList.remove("held");
      },
    };
  }

  /**
   * Replaces one owner's arrows and rings.
   * @param {string} owner
   * @param {Shape[]} shapes
   */
  draw(owner, shapes) {
    if (shapes.length === 0 && !this.#layers.get(owner)?.length) return;
    this.#layers.set(owner, shapes);
    this.#draw();
  }

  #draw() {
    fill(this.#drawing, [...this.#layers.values()].flat().map(({ from, to, ink }) => shape(this.place(from), this.place(to), ink)));
  }
}
