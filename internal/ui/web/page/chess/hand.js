// Turns two squares into one of the moves on offer: selecting, premoves and promotion.

import { announce } from "../shell/messages.js";
import { t } from "../shell/words.js";
import { squares } from "./names.js";
import { choosePromotion } from "./promotion.js";

/** @import { Board } from "./board.js" */
/** @import { Colour, Step } from "./names.js" */

/**
 * The moves on offer, as a Viewer describes them.
 * @typedef {{
 *   hand: Colour | null, legal: Step[] | null, playing: boolean, path: string, signal: AbortSignal,
 *   play: (step: Step) => unknown, watch: (listener: () => void) => unknown,
 * }} Offer
 */

export class Hand {
  /** @type {string | undefined} */
  selected;
  /** @type {{from: string, to: string, place: string} | undefined} a move made before its turn has come */
  #queued;
  #place = "";
  #board;
  #offer;

  /**
   * @param {Board} board
   * @param {Offer} offer
   */
  constructor(board, offer) {
    this.#board = board;
    this.#offer = offer;
    offer.watch(() => this.#update());
  }

  /** @param {string} square */
  canLift(square) {
    return this.#board.colourOn(square) === this.#offer.hand;
  }

  /**
   * Moves the selected piece to a square if it can go there, and otherwise selects what stands on it.
   * @param {string} square
   * @returns {boolean} whether the square is now the selected one
   */
  touch(square) {
    const from = this.selected;
    const premove = !this.#offer.legal && !this.canLift(square);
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
    if (this.selected && this.#offer.legal) announce(targets.length ? t("Can go to %s", targets.join(", ")) : t("This piece cannot move"));
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  async move(from, to) {
    const offer = this.#offer;
    this.selected = undefined;
    this.#queued = offer.legal ? undefined : { from, to, place: this.#place };
    this.#mark();
    const steps = this.#matches(from, to);
    const step = steps.length > 1 ? await choosePromotion(this.#board, steps, offer.signal) : steps[0];
    if (step) await offer.play(step);
  }

  /**
   * The moves that two squares can mean: one, or four promotions. A king's plain step goes before castling.
   * @param {string} from
   * @param {string} to
   * @returns {Step[]}
   */
  #matches(from, to) {
    const all = (this.#offer.legal ?? []).filter(({ move }) => move.from === from && (move.to === to || move.rook === to));
    const plain = all.filter(({ move }) => !move.rook);
    if (plain.length > 0) return plain;
    return [all.find(({ move }) => move.rook === to) ?? all[0]].filter(Boolean);
  }

  #targets() {
    const moves = (this.#offer.legal ?? []).map((step) => step.move).filter((move) => move.from === this.selected);
    return squares.filter((name) => name !== this.selected && moves.some((move) => move.to === name || move.rook === name));
  }

  #update() {
    const offer = this.#offer;
    // A selection and a premove outlast the opponent's move, but not a step through the game.
    const place = offer.playing ? "game" : offer.path;
    if (place !== this.#place || (this.selected && !this.canLift(this.selected))) this.selected = undefined;
    if (place !== this.#queued?.place) this.#queued = undefined;
    this.#place = place;
    if (this.#queued && offer.legal) {
      const steps = this.#matches(this.#queued.from, this.#queued.to);
      const step = steps.find(({ move }) => !move.promotion || move.promotion.toLowerCase() === "q");
      this.#queued = undefined;
      // Every other listener sees this position first.
      if (step) queueMicrotask(() => offer.play(step));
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
