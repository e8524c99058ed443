// A board outside any game, on which the moves that it is given can be made.

import { Board } from "./board.js";
import { Hand } from "./hand.js";
import { keyboard, pointing } from "./input.js";

/** @import { Offer } from "./hand.js" */
/** @import { Colour, Step } from "./names.js" */
/** @import { Frame } from "./protocol.js" */

/**
 * The caller loads the sprite "chess", and shows whichever position follows a move.
 * @param {Frame} frame
 * @param {Colour} bottom
 * @param {AbortSignal} signal
 * @param {(step: Step) => unknown} onmove
 */
export function miniboard(frame, bottom, signal, onmove) {
  const board = new Board(frame, bottom);
  let changed = () => {};
  /** @type {Offer} */
  const offer = { hand: null, legal: null, playing: false, path: "", signal, play: onmove, watch: (listener) => (changed = listener) };
  const hand = new Hand(board, offer);
  pointing(board, hand);
  keyboard(board, hand);
  /**
   * @param {Frame} shown
   * @param {Frame[]} [legal] without them no piece can be picked up
   */
  const show = (shown, legal) => {
    board.show(shown);
    Object.assign(offer, { hand: legal ? shown.turn : null, legal: legal ?? [], path: shown.fen });
    changed();
  };
  return { board, element: board.element, show };
}
