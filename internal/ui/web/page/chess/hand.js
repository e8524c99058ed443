// Turns two squares into one of the moves on offer: selecting, premoves and promotion.

import { announce } from "../shell/messages.js";
import { squares } from "./names.js";
import { choosePromotion } from "./promotion.js";

/** @import { Board } from "./board.js" */
/** @import { Step } from "./types.js" */
/** @import { Viewer } from "./viewer.js" */

export class Hand {
  /** @type {string | undefined} */
  selected;
  /** @type {{from: string, to: string, place: string} | undefined} a move made before its turn has come */
  #queued;
  #place = "";
  #board;
  #viewer;

  /**
   * @param {Board} board
   * @param {Viewer} viewer
   */
  constructor(board, viewer) {
    this.#board = board;
    this.#viewer = viewer;
    viewer.watch(() => this.#update());
  }

  /** @param {string} square */
  canLift(square) {
    return this.#board.colourOn(square) === this.#viewer.hand;
  }

  /**
   * Moves the selected piece to a square if it can go there, and otherwise selects what stands on it.
   * @param {string} square
   * @returns {boolean} whether the square is now the selected one
   */
  touch(square) {
    if (!this.#viewer.hand) this.#viewer.go(Infinity);
    const from = this.selected;
    const premove = !this.#viewer.legal && !this.canLift(square);
    if (from && from !== square && (premove || this.#matches(from, square).length > 0)) this.move(from, square);
    else this.select(this.canLift(square) ? square : undefined);
    return this.selected === square;
  }

  /** @param {string} [square] none puts the piece back; either way a premove is dropped */
  select(square) {
    this.selected = square;
    this.#queued = undefined;
    this.#mark();
  }

  /** Says where the selected piece can go. */
  describe() {
    const targets = this.#targets();
    if (this.selected && this.#viewer.legal) announce(targets.length ? `Can go to ${targets.join(", ")}` : "This piece cannot move");
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  async move(from, to) {
    const viewer = this.#viewer;
    this.selected = undefined;
    this.#queued = viewer.legal ? undefined : { from, to, place: this.#place };
    this.#mark();
    const steps = this.#matches(from, to);
    const step = steps.length > 1 ? await choosePromotion(this.#board, steps, viewer.signal) : steps[0];
    if (step) await viewer.play(step);
  }

  /**
   * The moves that two squares can mean: one, or four promotions. A king's plain step goes before castling.
   * @param {string} from
   * @param {string} to
   * @returns {Step[]}
   */
  #matches(from, to) {
    const all = (this.#viewer.legal ?? []).filter(({ move }) => move.from === from && (move.to === to || move.rook === to));
    const plain = all.filter(({ move }) => !move.rook);
    if (plain.length > 0) return plain;
    return [all.find(({ move }) => move.rook === to) ?? all[0]].filter(Boolean);
  }

  #targets() {
    const moves = (this.#viewer.legal ?? []).map((step) => step.move).filter((move) => move.from === this.selected);
    return squares.filter((name) => name !== this.selected && moves.some((move) => move.to === name || move.rook === name));
  }

  #update() {
    const viewer = this.#viewer;
    // A selection and a premove outlast the opponent's move, but not a step through the game.
    const place = viewer.playing ? "game" : viewer.path;
    if (place !== this.#place || (this.selected && !this.canLift(this.selected))) this.selected = undefined;
    if (place !== this.#queued?.place) this.#queued = undefined;
    this.#place = place;
    if (this.#queued && viewer.legal) {
      const steps = this.#matches(this.#queued.from, this.#queued.to);
      const step = steps.find(({ move }) => !move.promotion || move.promotion.toLowerCase() === "q");
      this.#queued = undefined;
      // Every other listener sees this position first.
      if (step) queueMicrotask(() => viewer.play(step));
    }
    this.#mark();
  }

  #mark() {
    this.#board.mark({
      selected: [this.selected],
      target: this.#targets(),
      queued: [this.#queued?.from, this.#queued?.to],
      movable: squares.filter((name) => this.canLift(name)),
    });
  }
}
