// Which position is on the board: the present one, an earlier one, or one in a variation.

import { announce } from "../shell/messages.js";
import { other } from "./names.js";

/** @import { LiveGame } from "../shell/live.js" */
/** @import { Branch, Frame, Review, Step, View } from "./types.js" */

export class Viewer {
  /** Whether the engine's lines are shown. */
  analysing = false;
  /** @type {Review | null} of exactly the game's present moves */
  review = null;
  /** The ply of the mistake that the player is trying to improve on, or 0. */
  retrying = 0;
  /** @type {Step[]} a variation that leaves the game after this.ply */
  branch = [];
  /** How many of the variation's moves are on the board. */
  depth = 0;

  /** @type {number | null} null follows the game */
  #ply = null;
  /** @type {Step | null} a move that is drawn before the server has saved it */
  #ahead = null;
  /** @type {Step[] | null} the moves of a position other than the present one */
  #legal = null;
  #view;
  #stay = new AbortController();
  /** @type {((moved: boolean) => void)[]} */
  #listeners = [];

  /** @param {LiveGame<View>} live */
  constructor(live) {
    this.live = live;
    this.#view = live.state.view;
    live.watch((state, fresh) => (fresh ? this.#follow(state.view) : this.set({})));
  }

  get view() {
    return this.#view;
  }

  /** The game's positions. */
  get frames() {
    return this.#ahead ? [...this.view.frames, this.#ahead] : this.view.frames;
  }

  get ply() {
    return this.#ply ?? this.frames.length - 1;
  }

  /** @returns {Frame} the position on the board */
  get frame() {
    return this.branch[this.depth - 1] ?? this.frames[this.ply];
  }

  get atPresent() {
    return this.#ply === null;
  }

  /** Whether a move on the board is a move in the game. */
  get playing() {
    return this.atPresent && !this.view.result;
  }

  /** Whether the server knows the position, so that it can be asked about. */
  get settled() {
    return !this.#ahead;
  }

  /** How questions name the position. */
  get path() {
    return [this.ply, ...this.branch.slice(0, this.depth).map((step) => step.move.san)].join(" ");
  }

  /** Aborts when another position is shown. */
  get signal() {
    return this.#stay.signal;
  }

  /** The colour whose pieces may be picked up, if any. */
  get hand() {
    if (this.playing) return this.view.computer ? other(this.view.computer) : this.frame.turn;
    return this.view.result || this.analysing || this.review || this.depth > 0 ? this.frame.turn : null;
  }

  /** The moves on offer, or null while they are yet to come. */
  get legal() {
    if (!this.playing) return this.#legal;
    return this.#ahead || this.frame.turn === this.view.computer ? null : this.view.legal;
  }

  /** What the review says of the position, if it is one of the game's. */
  get verdict() {
    return this.depth === 0 ? this.review?.verdicts[this.ply] : undefined;
  }

  /**
   * Calls a function now and after each change.
   * @param {(moved: boolean) => void} listener moved says that this.signal is a new one
   */
  watch(listener) {
    this.#listeners.push(listener);
    listener(true);
  }

  /** @param {Partial<Pick<Viewer, "analysing" | "review" | "retrying">>} changes */
  set(changes) {
    Object.assign(this, changes);
    for (const listener of this.#listeners) listener(false);
  }

  /**
   * Shows one of the game's positions.
   * @param {number} ply Infinity is the present
   */
  go(ply) {
    const last = this.frames.length - 1;
    if (this.depth === 0 && Math.max(0, Math.min(ply, last)) === this.ply) return;
    this.#show(ply >= last ? null : Math.max(0, ply), [], 0);
  }

  /** @param {1 | -1} by */
  step(by) {
    if (this.depth === 0) this.go(this.ply + by);
    else if (this.depth + by === 0) this.go(this.ply);
    else if (this.depth + by <= this.branch.length) this.goInBranch(this.depth + by);
  }

  /** @param {number} depth */
  goInBranch(depth) {
    this.#show(this.ply, this.branch, depth);
  }

  /**
   * Makes one of this.legal, in the game or in a variation.
   * @param {Step} step
   */
  async play(step) {
    if (!this.playing) return this.#extend([step]);
    const saved = this.live.move(step.move.san);
    this.#ahead = step;
    this.#moved();
    await saved;
    if (this.#ahead !== step) return;
    this.#ahead = null;
    this.#moved();
  }

  /**
   * Goes on from the position on the board, in a variation.
   * @param {string[]} moves
   */
  async explore(moves) {
    /** @type {Branch | null} */
    const found = await this.live.askText(`look ${this.path} ${moves.join(" ")}`, { signal: this.signal });
    if (found) this.#extend(found.frames.slice(this.depth));
  }

  /** @param {Step[]} steps */
  #extend(steps) {
    const branch = [...this.branch.slice(0, this.depth), ...steps];
    const asPlayed = branch.every((step, i) => step.fen === this.frames[this.ply + 1 + i]?.fen);
    if (asPlayed && !this.retrying) this.go(this.ply + branch.length);
    else this.#show(this.ply, branch, branch.length);
  }

  /**
   * @param {number | null} ply
   * @param {Step[]} branch
   * @param {number} depth
   */
  #show(ply, branch, depth) {
    this.#ply = ply;
    this.branch = branch;
    this.depth = depth;
    if (this.ply !== this.retrying - 1) this.retrying = 0;
    announce(this.frame.move?.words ?? "The start");
    this.#moved();
  }

  /**
   * Takes in a move of the game. Whoever is looking back stays there, unless that position is gone.
   * @param {View} view
   */
  #follow(view) {
    const [before, after] = [this.view.frames, view.frames];
    const sameMoves = before.length === after.length && before.every((frame, i) => frame.fen === after[i].fen);
    const ended = view.outcome !== this.view.outcome && view.outcome;
    const latest = !sameMoves && (after.at(-1)?.move?.words ?? "the start");
    if (latest || ended) announce([after.length < before.length ? `Back to ${latest}` : latest, ended].filter(Boolean).join(". "));
    const stays = this.#ply !== null && this.#ply < after.length - (this.depth ? 0 : 1) && after[this.#ply].fen === before[this.#ply]?.fen;
    if (!stays) [this.#ply, this.branch, this.depth] = [null, [], 0];
    if (!sameMoves) [this.review, this.retrying] = [null, 0];
    this.#view = view;
    this.#ahead = null;
    this.#moved();
  }

  #moved() {
    this.#stay.abort();
    this.#stay = new AbortController();
    this.#legal = null;
    for (const listener of this.#listeners) listener(true);
    if (!this.playing && this.settled) this.#look();
  }

  async #look() {
    /** @type {Branch | null} */
    const found = await this.live.askText(`look ${this.path}`, { signal: this.signal });
    if (!found) return;
    this.#legal = found.legal;
    this.set({});
  }
}
