// What the player is doing: the tile in hand, commands on their way, a pause, and advice on show.

import { fill, h } from "../shell/dom.js";
import { announce } from "../shell/messages.js";
import { t } from "../shell/words.js";
import { Board } from "./board.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { LiveGame } from "../shell/live.js" */
/** @import { Mark, Move } from "./board.js" */
/** @import { Tile } from "./protocol.js" */

/** @typedef {Protocols["mahjong"]["commands"]} Commands */
/** @typedef {Protocols["mahjong"]["questions"]} Questions */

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
  /** Whether the "still winnable" light is on. */
  lit = false;
  /** @type {number | undefined} */
  chosen;
  /** @type {Exhibit} */
  exhibit = {};
  note = h("div", { class: "notice stack advice", role: "status", tabindex: -1 });
  /** @type {boolean | undefined} a pause, or its end, that shows before the server has answered */
  #wish;
  /** @type {number[]} tiles taken ahead of the server's answer */
  #taken = [];
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {LiveGame<"mahjong">} live */
  constructor(live) {
    this.live = live;
    this.board = new Board(this.view.arrangement);
    live.watch((state, fresh) => {
      if (state.paused === this.#wish || state.over) this.#wish = undefined;
      else if (fresh && this.#wish !== undefined) live.pause(this.#wish);
      if (fresh) this.present({});
      else this.#draw();
    });
  }

  get view() {
    return this.live.state.view;
  }

  get paused() {
    return this.#wish ?? this.live.state.paused;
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
    const { face, name = "", free } = this.view.tiles[slot];
    if (!face) return;
    if (!free) {
      this.board.refuse(slot);
      return announce(t("%s is blocked.", name));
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
   * @template {keyof Commands} C
   * @param {C} command
   * @param {string} [done] what to tell a screen reader then
   * @param {Input<Commands[C]>} [input]
   */
  do(command, done, input) {
    return this.inTurn(() => this.#send(() => this.live.do(command, input), done));
  }

  /**
   * Asks a question that looks at hidden faces; null if the game moves on first.
   * @template {"winnable" | "locks" | "solution" | "review"} Q
   * @param {Q} question
   * @param {string} [meanwhile] a note for while the answer is sought
   * @returns {Promise<Output<Questions[Q]> | null>}
   */
  async peek(question, meanwhile) {
    if (!this.view.peeked && !(await this.do("peek"))) return null;
    const waiting = { note: [meanwhile] };
    if (meanwhile) this.present(waiting);
    return this.live.ask(question).finally(() => this.exhibit === waiting && this.present({}));
  }

  /** @param {boolean} paused */
  pause(paused) {
    if (paused === this.paused || (paused && this.view.won)) return;
    this.#wish = paused;
    this.live.pause(paused);
    announce(paused ? t("Paused") : t("The game goes on."));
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
    const [a, b] = move.map((slot) => this.view.tiles[slot].name ?? "");
    this.board.lift(move);
    this.#taken = move;
    this.present({});
    const made = await this.#send(() => this.live.move(move.join(" ")), a === b ? t("Took the %s pair", a) : t("Took %s and %s", a, b));
    this.#taken = [];
    this.#draw();
    return made;
  }

  /**
   * @param {() => Promise<boolean>} send
   * @param {string} [done]
   */
  async #send(send, done) {
    const made = !this.paused && (await send());
    const free = this.view.moves.length;
    if (made && done) announce([done, this.live.state.status, free > 0 && t("%d free pairs", free)].filter(Boolean).join(". "));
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
