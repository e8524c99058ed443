// What the player is doing: the tile in hand, commands on their way, a pause, and advice on show.

import { fill, h } from "../shell/dom.js";
import { announce } from "../shell/messages.js";
import { Board } from "./board.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { LiveGame } from "../shell/live.js" */
/** @import { Mark } from "./board.js" */
/** @import { Move, Tile, View } from "./types.js" */

/**
 * Advice, which stays until the position changes.
 * @typedef {object} Exhibit
 * @property {Child[]} [note] for the panel
 * @property {"good" | "warn" | "bad"} [tone]
 * @property {[slot: number, mark: Mark][]} [marks]
 * @property {Tile[]} [tiles] another position; nothing can be played while it shows
 * @property {SVGElement} [overlay] stops play likewise
 */

/**
 * @param {Move} move
 * @param {Mark} mark
 * @returns {[number, Mark][]}
 */
export const marking = (move, mark) => move.map((slot) => [slot, mark]);

export class Player {
  /** The page holds the pause, so that it shows at once and outlasts a restart of the server. */
  paused = false;
  /** @type {number | undefined} */
  chosen;
  /** @type {Exhibit} */
  exhibit = {};
  note = h("div", { class: "notice stack advice", role: "status" });
  /** @type {number[]} tiles taken ahead of the server's answer */
  #taken = [];
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {LiveGame<View>} live */
  constructor(live) {
    this.live = live;
    this.board = new Board(this.view.arrangement);
    live.watch((state, fresh) => {
      if (this.paused && !state.paused) live.pause(true);
      if (fresh) this.present({});
      else this.#draw();
    });
  }

  get view() {
    return this.live.state.view;
  }

  /** Whether the board shows something other than the game to be played. */
  get studying() {
    return Boolean(this.exhibit.tiles || this.exhibit.overlay);
  }

  /**
   * Calls a function now and after each drawing of the board.
   * @param {() => void} listener
   */
  watch(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /**
   * Chooses a tile, or takes it together with the one in hand. Call it within inTurn.
   * @param {number} slot
   */
  async pick(slot) {
    if (this.paused) return;
    if (this.studying) return this.present({});
    const { face, name, free } = this.view.tiles[slot];
    if (!face) return;
    if (!free) {
      this.board.refuse(slot);
      return announce(`${name} is blocked.`);
    }
    const move = slot === this.chosen ? undefined : this.partners().find((pair) => pair.includes(slot));
    if (move) return this.#take(move);
    this.chosen = slot === this.chosen ? undefined : slot;
    this.#draw();
  }

  /** The moves that the tile in hand is part of. */
  partners() {
    return this.view.moves.filter((move) => move.includes(this.chosen ?? -1));
  }

  /** @param {Move} move */
  take(move) {
    return this.inTurn(() => this.#take(move));
  }

  /**
   * Resolves to whether a command was carried out.
   * @param {string} command
   * @param {string} [done] what to tell a screen reader then
   */
  do(command, done) {
    return this.inTurn(() => this.#send(command, done));
  }

  /**
   * Asks a question that looks at hidden faces; null if the game moves on first.
   * @param {string} question
   * @param {string} [meanwhile] a note for while the answer is sought
   */
  async peek(question, meanwhile) {
    if (!this.view.peeked && !(await this.do("peek"))) return null;
    const waiting = { note: [meanwhile] };
    if (meanwhile) this.present(waiting);
    return this.live.askText(question).finally(() => this.exhibit === waiting && this.present({}));
  }

  /** @param {boolean} paused */
  pause(paused) {
    if (paused === this.paused || (paused && this.view.won)) return;
    this.paused = paused;
    this.live.pause(paused);
    announce(paused ? "Paused." : "Resumed.");
    this.#draw();
  }

  /** @param {Exhibit} exhibit */
  present(exhibit) {
    this.exhibit = exhibit;
    this.chosen = undefined;
    this.note.className = `notice stack advice ${exhibit.tone ?? ""}`;
    fill(this.note, exhibit.note ?? []);
    this.#draw();
    if (exhibit.marks || exhibit.overlay) this.board.reveal();
  }

  /**
   * Only the server knows what a move sets free, so a quick player's next click or key waits for its answer.
   * @template T
   * @param {() => T | Promise<T>} act
   */
  inTurn(act) {
    const result = this.#turn.then(act);
    this.#turn = result.catch(() => {}); // the caller has the error
    return result;
  }

  /** @param {Move} move */
  async #take(move) {
    const [a, b] = move.map((slot) => this.view.tiles[slot].name);
    this.board.lift(move);
    this.#taken = move;
    this.present({});
    const made = await this.#send(move.join(" "), `Took ${a === b ? `the ${a} pair` : `${a} and ${b}`}`);
    this.#taken = [];
    this.#draw();
    return made;
  }

  /**
   * @param {string} command
   * @param {string} [done]
   */
  async #send(command, done) {
    const made = !this.paused && (await this.live.move(command));
    const { moves } = this.view;
    if (made && done) announce(`${done}. ${this.live.state.status}.${moves.length ? ` Moves to choose from: ${moves.length}.` : ""}`);
    return made;
  }

  #draw() {
    const { tiles = this.view.tiles, marks = [], overlay } = this.exhibit;
    if (this.paused) {
      this.board.show(tiles.map(({ face }) => (face ? { face: "??" } : {})), []);
    } else {
      const left = tiles.map((tile, slot) => (this.#taken.includes(slot) ? {} : tile));
      this.board.show(left, this.chosen === undefined ? marks : [...marks, [this.chosen, "chosen"]], overlay);
    }
    this.note.hidden = this.paused;
    for (const listener of this.#listeners) listener();
  }
}
