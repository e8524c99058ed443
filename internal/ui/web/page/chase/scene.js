// Turns the views of a game into motion on a field.

import { Field } from "./field.js";
import { arrows, cross, stamps } from "./shapes.js";
import { play } from "./sound.js";

/** @import { Event, Step, View } from "./protocol.js" */

/** The milliseconds of a step, turn by turn. */
const stepMs = 110;
/** A glide in real time outlasts its turn by this factor, so that it never stops to wait for a tick. */
const slack = 1.2;
/** How long a catch is shown before everyone is back at the start. The server ignores keys for as long. */
const shockMs = 700;
/** The turns for which frightened enemies blink before they recover. */
const warning = 12;

export class Scene {
  field = new Field(true);
  /** Whether a catch is being shown. */
  shocked = false;
  /** @type {View | undefined} */
  #view;
  /** @type {number[]} */
  #timers = [];

  /**
   * @param {View} view
   * @param {boolean} fresh whether it is a new position
   */
  show(view, fresh) {
    if (!fresh && (view.pace || this.shocked)) return;
    const before = this.#view;
    const onward = before?.number === view.number && before.turn < view.turn;
    const ms = view.pace ? view.pace * slack : stepMs;
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    this.#view = view;
    this.shocked = false;
    if (fresh) this.field.mark([]);
    this.field.build(view.rows, view.rung);
    if (view.stealth) this.field.light(view.stealth);
    this.field.element.dataset.status = view.status;
    const caught = onward && !view.stealth && view.events.find(({ kind }) => kind === "caught");
    if (caught) this.#showCatch(view, caught, Math.min(ms, stepMs));
    else this.#stand(view, before?.number === view.number ? ms : 0);
    // A pellet goes when the rabbit gets there.
    this.field.feed(onward ? before.rows : view.rows);
    if (onward) this.#later(ms / 2, () => this.#celebrate(view));
  }

  /**
   * Moves the player ahead of the server's answer.
   * @param {Step} step
   */
  anticipate({ cell }) {
    this.#rabbit().go(cell, stepMs);
  }

  /**
   * Points the way to go, and crosses out another.
   * @param {Step} step
   * @param {Step} [wrong]
   */
  point(step, wrong) {
    const right = stamps([step.cell], arrows[step.direction]);
    const bad = wrong ? stamps([wrong.cell], wrong.direction === "stay" ? "" : cross) : "";
    this.field.mark([["halo", right + bad], ["hint", right], ["slip", bad]]);
  }

  /**
   * Shows at once which way the player has asked to turn.
   * @param {string} direction
   */
  intend(direction) {
    this.#rabbit().element.dataset.wants = direction === this.#view?.heading ? "" : direction;
  }

  #rabbit() {
    return this.field.cast(this.#view?.enemies.length ?? 0)[0];
  }

  /** @type {(view: View, ms: number) => void} */
  #stand(view, ms) {
    const [rabbit, ...foes] = this.field.cast(view.enemies.length);
    rabbit.dress("player", view.status === "ongoing" ? "" : view.status);
    rabbit.go(view.player, ms);
    if (view.waiting || view.status !== "ongoing" || !view.pace || rabbit.element.dataset.wants === view.heading) this.intend("");
    view.enemies.forEach(({ kind, cell, mode }, i) => {
      const frightened = mode === "frightened";
      foes[i].dress(frightened ? mode : kind, frightened && view.fright <= warning ? "recovering" : mode);
      // A slow enemy rests in some turns. Spreading each step over them makes it run evenly.
      foes[i].go(cell, view.pace && view.status === "ongoing" ? (ms * (frightened ? 200 : 100)) / view.speed : ms);
    });
  }

  /** @type {(view: View, caught: Event, ms: number) => void} */
  #showCatch(view, { cell, enemy }, ms) {
    const [rabbit, ...foes] = this.field.cast(view.enemies.length);
    rabbit.dress("player", "caught");
    rabbit.go(cell, ms);
    foes[enemy].go(cell, ms);
    this.intend("");
    this.shocked = true;
    this.#later(shockMs, () => {
      this.shocked = false;
      this.#stand(view, 0);
    });
  }

  /** @param {View} view */
  #celebrate({ rows, events, status, left }) {
    this.field.feed(rows);
    for (const { kind, cell, points } of events) if (kind === "enemy") this.field.flash(cell, String(points));
    const last = events.at(-1)?.kind;
    if (status === "won") play("won");
    else if (last) play(last === "pellet" && left % 2 ? "nibble" : last);
  }

  /** @type {(ms: number, act: () => void) => void} */
  #later(ms, act) {
    this.#timers.push(setTimeout(act, ms));
  }
}
