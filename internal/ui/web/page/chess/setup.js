// A position as an editor holds it: the fields of a FEN, of which none need make sense yet.

import { squares } from "./names.js";

/** @import { Colour } from "./names.js" */
/** @import { Frame } from "./protocol.js" */

export const startFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

export class Setup {
  /** @type {Colour} */
  turn = "white";
  castling = "";
  /** @type {string[]} a letter or a dot for each square */
  #board = squares.map(() => ".");
  #enPassant = "-";
  #counters = "0 1";

  /** @param {string} fen */
  constructor(fen) {
    this.read(fen);
  }

  /**
   * Takes a FEN, unless it has no whole board yet.
   * @param {string} fen
   */
  read(fen) {
    const [ranks, turn, castling = "-", enPassant = "-", halfmoves = "0", number = "1"] = fen.trim().split(/\s+/);
    const board = ranks.split("/").reverse().join("").replaceAll(/\d/g, (count) => ".".repeat(Number(count)));
    if (!/^[.KQRBNP]{64}$/i.test(board)) return;
    this.#board = [...board];
    this.turn = turn === "b" ? "black" : "white";
    this.castling = castling.replace("-", "");
    this.#enPassant = enPassant;
    this.#counters = `${halfmoves} ${number}`;
  }

  get fen() {
    const ranks = (this.#board.join("").match(/.{8}/g) ?? []).reverse().join("/").replaceAll(/\.+/g, (gap) => String(gap.length));
    return [ranks, this.turn[0], this.castling || "-", this.#enPassant, this.#counters].join(" ");
  }

  /** @returns {Frame} */
  get frame() {
    return { fen: this.fen, board: this.#board.join(""), turn: this.turn, captured: ["", ""], score: [0, 0], lead: 0 };
  }

  /**
   * The letter of the piece on a square, or "".
   * @param {string} square
   */
  at(square) {
    return this.#board[squares.indexOf(square)].replace(".", "");
  }

  /**
   * @param {string} square
   * @param {string} letter or a dot
   */
  put(square, letter) {
    this.#board[squares.indexOf(square)] = letter;
    this.#enPassant = "-";
  }

  /** @param {Colour} colour */
  giveTurn(colour) {
    this.turn = colour;
    this.#enPassant = "-";
  }

  /** @param {string} right one of KQkq */
  toggleCastling(right) {
    this.castling = [..."KQkq"].filter((letter) => this.castling.includes(letter) !== (letter === right)).join("");
  }
}
