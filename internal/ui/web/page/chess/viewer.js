// Which position is on the board: the present one, an earlier one, or one in a variation.

import { anyRevision } from "../shell/live.js";
import { announce } from "../shell/messages.js";
import { t } from "../shell/words.js";
import { other } from "./names.js";
import { Tree } from "./tree.js";

/** @import { LiveGame } from "../shell/live.js" */
/** @import { Step } from "./names.js" */
/** @import { Frame, Node, Review, View } from "./protocol.js" */

/** @typedef {"add" | "promote" | "mainline" | "delete" | "comment" | "before" | "after" | "glyph" | "mark"} EditName */

export class Viewer {
  /** Whether the engine's lines are shown. */
  analysing = false;
  /** @type {Review | null} of exactly the game's present moves */
  review = null;
  /** The ply of the mistake that the player is trying to improve on, or 0. */
  retrying = 0;
  /** @type {Step | null} their try at it, which is no part of the tree */
  attempt = null;

  #view;
  #tree;
  #node;
  #frame;
  /** @type {Node | null} where a step leads, while its position is yet to come */
  #wanted = null;
  /** @type {{step: Step, inGame: boolean} | null} a move that is drawn before it has been saved */
  #ahead = null;
  /** @type {Step[] | null} the moves of a position other than the present one */
  #legal = null;
  #stay = new AbortController();
  /** @type {((moved: boolean) => void)[]} */
  #listeners = [];

  /** @param {LiveGame<"chess">} live */
  constructor(live) {
    this.live = live;
    this.#view = live.state.view;
    this.#tree = new Tree(this.view.tree);
    const ply = Math.max(0, Math.min(this.view.show ?? Infinity, this.frames.length - 1));
    this.#node = this.tree.main[ply];
    this.#frame = this.frames[ply];
    live.watch((state, fresh) => (fresh ? this.#follow(state.view) : this.set({})));
  }

  get view() {
    return this.#view;
  }

  get tree() {
    return this.#tree;
  }

  /** The game's positions. */
  get frames() {
    return this.view.frames;
  }

  /** The move on the board. An attempt, or a move that is being saved, follows it. */
  get node() {
    return this.#node;
  }

  /** The ply of the position on the board, or of the one at which its line leaves the game. */
  get ply() {
    return this.tree.ply(this.tree.ancestry(this.node).find((node) => this.#inGame(node)) ?? this.node);
  }

  /** @returns {Frame} the position on the board */
  get frame() {
    return this.#ahead?.step ?? this.attempt ?? this.#frame;
  }

  get atPresent() {
    return this.node === this.tree.main[this.frames.length - 1] && !this.attempt;
  }

  /** Whether the position is none that the game has passed through. */
  get aside() {
    return !this.#inGame(this.node);
  }

  /** Whether a move on the board is a move in the game. */
  get playing() {
    return this.atPresent && !this.view.result;
  }

  /** Whether the program knows the position, so that it can be asked about. */
  get settled() {
    return !this.#ahead;
  }

  /** How questions name the position. */
  get path() {
    return `#${this.node.id} ${this.attempt?.move.san ?? ""}`;
  }

  /** Aborts when another position is shown. */
  get signal() {
    return this.#stay.signal;
  }

  /** The colour whose pieces may be picked up, if any. */
  get hand() {
    if (this.attempt) return null;
    return this.playing && this.view.computer ? other(this.view.computer) : this.frame.turn;
  }

  /** The moves on offer, or null while they are yet to come. */
  get legal() {
    if (!this.playing) return this.#legal;
    return this.#ahead || this.frame.turn === this.view.computer ? null : this.view.legal;
  }

  /** What the review says of the position, if it is one of the game's. */
  get verdict() {
    return this.aside || this.frame !== this.#frame ? undefined : this.review?.verdicts?.[this.ply];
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
    void this.visit(this.tree.main[Math.max(0, Math.min(ply, this.frames.length - 1))]);
  }

  /** @param {Node} [node] */
  async visit(node) {
    if (!node) return;
    if (this.#inGame(node)) return this.#show(node, this.frames[this.tree.ply(node)]);
    this.#wanted = node;
    const found = await this.live.ask("look", `#${node.id}`);
    if (found && this.#wanted === node) this.#show(node, found.now);
  }

  /** @param {1 | -1} by */
  step(by) {
    const from = this.#wanted ?? this.node;
    if (by > 0) void this.visit(this.tree.children(from).at(0));
    else void this.visit(this.attempt ? from : this.tree.parent(from));
  }

  /**
   * Makes one of this.legal: in the game, as an attempt, or in a variation.
   * @param {Step} step
   */
  async play(step) {
    const known = this.tree.children(this.node).find(({ san }) => san === step.move.san);
    if (this.retrying) {
      this.attempt = step;
      return this.#moved();
    }
    if (!this.playing && known) return this.#show(known, step);
    const ahead = { step, inGame: this.playing };
    const saving = this.playing ? this.live.move(step.move.san) : this.edit("add", step.move.san);
    this.#ahead = ahead;
    this.#moved();
    const added = (await saving) && !ahead.inGame && this.tree.find(this.view.added);
    if (this.#ahead !== ahead) return;
    this.#ahead = null;
    if (added) this.#show(added, step);
    else this.#moved();
  }

  /**
   * Makes a move that is written in any notation. During the computer's turn it waits for the reply.
   * @param {string} text
   */
  async enter(text) {
    if (this.playing) return void (await this.live.move(text, this.view.computer ? anyRevision : undefined));
    const found = await this.live.ask("look", `#${this.node.id} ${text.replaceAll(/\s/g, "")}`, { signal: this.signal });
    if (found) await this.play(found.frames[0]);
  }

  /**
   * Changes the tree. A node's ID holds whatever is played meanwhile.
   * @param {EditName} name
   * @param {string} [text]
   */
  edit(name, text = "", node = this.node) {
    return this.live.do(name, { node: node.id, text }, anyRevision);
  }

  /** @param {Node} node */
  #inGame(node) {
    const ply = this.tree.ply(node);
    return ply < this.frames.length && this.tree.main[ply] === node;
  }

  /**
   * @param {Node} node
   * @param {Frame} frame
   */
  #show(node, frame) {
    this.#wanted = null;
    if (node === this.node && !this.attempt) return;
    [this.#node, this.#frame, this.#ahead, this.attempt] = [node, frame, null, null];
    if (node !== this.tree.main[this.retrying - 1]) this.retrying = 0;
    announce([frame.move?.words ?? t("The start"), node.comment].filter(Boolean).join(". "));
    this.#moved();
  }

  /**
   * Takes in a change of the game. Whoever is looking elsewhere stays there, unless that move is gone.
   * @param {View} view
   */
  #follow(view) {
    const [before, following, ancestry] = [this.view, this.atPresent, this.tree.ancestry(this.node)];
    [this.#view, this.#tree, this.#wanted] = [view, new Tree(view.tree), null];
    const shared = view.frames.filter((frame, i) => frame.fen === before.frames[i]?.fen).length;
    const sameMoves = shared === view.frames.length && shared === before.frames.length;
    announceNews(before, view, shared);
    if (!sameMoves) [this.review, this.retrying, this.attempt] = [null, 0, null];
    if (this.#ahead?.inGame) this.#ahead = null;

    const survivor = ancestry.map(({ id }) => this.tree.find(id)).find(Boolean) ?? this.tree.main[0];
    const node = following ? this.tree.main[view.frames.length - 1] : survivor;
    const known = this.#inGame(node) || node.id === this.node.id;
    this.#node = known ? node : this.tree.main[0];
    if (!this.aside) this.#frame = view.frames[this.tree.ply(this.node)];
    this.#moved();
    if (!known) void this.visit(node);
  }

  #moved() {
    this.#stay.abort();
    this.#stay = new AbortController();
    this.#legal = null;
    for (const listener of this.#listeners) listener(true);
    if (!this.playing && this.settled) void this.#look();
  }

  async #look() {
    const found = await this.live.ask("look", this.path, { signal: this.signal });
    if (!found) return;
    this.#legal = found.legal;
    this.set({});
  }
}

/**
 * @param {View} before
 * @param {View} after
 * @param {number} shared how many positions they have in common
 */
function announceNews(before, after, shared) {
  const news = after.frames.slice(shared).map(({ move }) => move?.words);
  if (news.length === 0 && shared < before.frames.length) news.push(t("Back to: %s", after.frames.at(-1)?.move?.words ?? t("The start")));
  if (after.outcome && after.outcome !== before.outcome) news.push(after.outcome);
  if (news.length > 0) announce(news.join(". "));
}
