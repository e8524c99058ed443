// One chase of those that the workshop shows side by side.

import { h, set } from "../shell/dom.js";
import { write } from "../shell/table.js";
import { Field } from "./field.js";
import { creature } from "./figure.js";
import { cross, diamond, ring, routePath, stamps } from "./shapes.js";
import { capital, count, speciesOf } from "./words.js";

/** @import { Catalogue, Run, Sketch } from "./types.js" */

/** @typedef {{routes: boolean, remembered: boolean, safe: boolean}} Overlays */

export class Lane {
  #field = new Field();
  #outcome = h("p", { class: "muted small" }, "Working it out…");
  /** @type {Run} */
  run = { frames: [], caught: false };
  #catalogue;

  /**
   * @param {string} kind of all its enemies, or "" for the sketch's own
   * @param {Sketch} sketch
   * @param {Catalogue} catalogue
   */
  constructor(kind, sketch, catalogue) {
    this.kind = kind;
    this.#catalogue = catalogue;
    const enemies = sketch.enemies.map((enemy) => ({ ...enemy, kind: kind || enemy.kind }));
    this.#field.build(sketch.rows);
    this.#field.stand({ player: sketch.player, enemies });
    this.element = h("figure", { class: "lane" },
      h("figcaption", {}, h("h3", {}, [...new Set(enemies.map((enemy) => enemy.kind))].map(creature), capital(kind || "as placed")), this.#outcome),
      set(this.#field.element, { role: "img", "aria-label": `The chase, ${kind || "as placed"}` }));
  }

  /** @param {Run} run */
  load(run) {
    this.run = run;
    const turns = count(run.frames.length - 1, "turn");
    write(this.#outcome, run.caught ? `Caught in ${turns}` : `Still free after ${turns}`);
  }

  /**
   * @param {number} turn
   * @param {Overlays} shown
   * @param {number} ms of the glide there
   */
  show(turn, shown, ms) {
    const { frames, caught } = this.run;
    const frame = frames[Math.min(turn, frames.length - 1)];
    if (!frame) return;
    this.#field.stand(frame, ms);
    if (caught && frame === frames.at(-1)) this.#field.cast(frame.enemies.length)[0].dress("player", "caught");
    /** @type {[string, string, string?][]} */
    const marks = shown.safe ? [["safe", stamps(frame.safe ?? [], diamond)]] : [];
    for (const { kind, route = [], remembered = [], target } of frame.enemies) {
      const { colour } = speciesOf(this.#catalogue, kind);
      if (shown.routes) marks.push(["route", kind === "ghost" ? stamps([target], ring + cross) : routePath(route), colour]);
      if (shown.remembered) marks.push(["remembered", stamps(remembered, cross), colour]);
    }
    this.#field.mark(marks);
  }
}
