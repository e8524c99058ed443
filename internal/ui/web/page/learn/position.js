// The position of a lesson of chess: its board, and playing moves on it.

import { button, field } from "../shell/controls.js";
import { fill, h, set, svg } from "../shell/dom.js";
import { t } from "../shell/words.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Setting } from "./protocol.js" */
/** @typedef {{text: string, moves: string[]}} ChessInput */

export const positionFormat = t("learn|The position, in FEN");

/** @type {(text: string, ...moves: string[]) => ChessInput} */
export const positionOf = (text, ...moves) => ({ text, moves });

export const startPosition = positionOf("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");

// Squares are the cells of the 10×12 board throughout: a1 is 21.

/** @param {string} square */
export const cellOf = (square) => 21 + "abcdefgh".indexOf(square[0]) + 10 * (Number(square[1]) - 1);

/** @param {number} cell */
export const squareOf = (cell) => `${"abcdefgh"[(cell % 10) - 1]}${Math.floor(cell / 10) - 1}`;

/** @param {number} cell */
export const corner = (cell) => ({ x: cell % 10, y: 11 - Math.floor(cell / 10) });

/** What is written on a square at the board's edge. @param {number} cell */
const coordinate = (cell) => (cell === 21 ? "a1" : squareOf(cell)[cell < 30 ? 0 : 1]);

/** @param {string} letter */
const pieceLink = (letter) => `#${letter < "a" ? "w" : "b"}${letter.toUpperCase()}`;

/** @param {string} letter */
export const smallPiece = (letter) => svg("svg", { class: "piece-icon", viewBox: "0 0 1 1", role: "img", "aria-label": letter }, svg("use", { href: pieceLink(letter) }));

/**
 * The 120 cells of a position, as the mailbox's trace gives them.
 * @param {string} fen
 */
export function cellsOfFEN(fen) {
  const ranks = fen.split(" ")[0].replace(/\d/g, (run) => ".".repeat(Number(run))).split("/");
  const border = "#".repeat(20);
  return border + ranks.toReversed().map((rank) => `#${rank}#`).join("") + border;
}

/** @type {(cell: number, look: string) => SVGElement} */
export const tint = (cell, look) => svg("rect", { class: look, ...corner(cell), width: 1, height: 1 });

/** @type {(from: number, to: number, look: string) => SVGElement} */
export function arrow(from, to, look) {
  const [a, b] = [corner(from), corner(to)];
  const [length, angle] = [Math.hypot(b.x - a.x, b.y - a.y), (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI];
  return svg("path", { class: `arrow ${look}`, transform: `translate(${a.x + 0.5} ${a.y + 0.5}) rotate(${angle})`, d: length > 0 ? `M.25 0H${length - 0.1}m-.2-.2l.2.2-.2.2` : "" });
}

/** A board on which a click on a piece and one on a square play a move. */
export class PositionView {
  /** @type {{setting: Setting, moves: string[]} | undefined} */
  #now;
  #from = "";
  #select = h("select");

  /**
   * @param {boolean} bordered whether it shows the border and the cells' numbers
   * @param {(change: Partial<ChessInput>) => Promise<void>} edit
   */
  constructor(bordered, edit) {
    this.bordered = bordered;
    this.edit = edit;
    this.picture = svg("svg", { class: bordered ? "cells bordered" : "cells", viewBox: bordered ? "0 0 10 12" : "1 2 8 8", role: "img", "aria-label": t("Board") });
    this.#select.onchange = () => this.#play(this.#select.value);
    this.back = button(t("Undo"), () => edit({ moves: this.#now?.moves.slice(0, -1) }), { icon: "undo", repeats: true });
    this.tools = h("div", { class: "move-tools" }, field(t("learn|Play a move"), this.#select), this.back);
  }

  /**
   * Offers the moves of the lesson's position.
   * @param {Setting} setting
   * @param {string[]} moves that led to it
   */
  offer(setting, moves) {
    if (this.#now?.setting === setting) return;
    this.#now = { setting, moves };
    fill(this.#select, h("option", { value: "" }, "…"), setting.legal.map(({ uci, san }) => h("option", { value: uci }, san)));
    set(this.back, { disabled: moves.length === 0 });
  }

  /**
   * @param {string} cells
   * @param {Child[]} under marks beneath the pieces
   * @param {Child[]} over
   */
  draw(cells, under, over) {
    const all = [...cells].map((holds, cell) => ({ holds, cell, ...corner(cell) })).filter(({ holds }) => this.bordered || holds !== "#");
    // Moves belong to the lesson's position, so a board from deeper in a search takes none.
    const playable = cells === cellsOfFEN(this.#now?.setting.fen ?? "");
    this.#from = "";
    fill(this.picture,
      all.map(({ holds, cell, x, y }) => set(tint(cell, holds === "#" ? "border" : (x + y) % 2 ? "light" : "dark"),
        { "data-cell": cell, onclick: playable && holds !== "#" && ((/** @type {MouseEvent} */ event) => this.#pick(squareOf(cell), event)) })),
      under, all.map(({ holds, x, y }) => /\w/.test(holds) && svg("use", { href: pieceLink(holds), x: x + 0.07, y: y + 0.1, width: 0.86, height: 0.86 })),
      all.map(({ holds, cell, x, y }) => (this.bordered || x === 1 || y === 9)
        && svg("text", { class: holds === "#" ? "outside" : null, x: x + 0.04, y: y + 0.25 }, this.bordered ? cell : coordinate(cell))),
      over);
  }

  /**
   * @param {string} square
   * @param {MouseEvent} event
   */
  async #pick(square, { target }) {
    const legal = this.#now?.setting.legal.map(({ uci }) => uci) ?? [];
    const move = legal.find((uci) => uci === this.#from + square || uci === `${this.#from}${square}q`);
    this.picture.querySelector(".held")?.classList.remove("held");
    this.#from = legal.some((uci) => uci.startsWith(square)) ? square : "";
    if (move) await this.#play(move);
    else if (this.#from && target instanceof Element) target.classList.add("held");
  }

  /** @param {string} move */
  async #play(move) {
    if (move && this.#now) await this.edit({ moves: [...this.#now.moves, move] });
  }
}
