// One chase of those that the workshop shows side by side.

import { h, set } from "../shell/dom.js";
import { write } from "../shell/table.js";
import { t } from "../shell/words.js";
import { Field } from "./field.js";
import { creature } from "./figure.js";
import { cross, diamond, ring, routePath, stamps } from "./shapes.js";
import { capital, speciesOf } from "./words.js";

/** @import { Catalogue, Run, Sketch } from "./protocol.js" */
/** @import { Cell, Mark } from "./shapes.js" */

/** @typedef {{routes: boolean, remembered: boolean, safe: boolean}} Overlays */

export class Lane {
  #field = new Field();
  #outcome = h("p", { class: "muted small" }, t("Working it out…"));
  /** @type {Run} */
  run = { frames: [], caught: false, outcome: "" };
  /** @type {{walks?: Cell[][], exits?: Cell[]}} what every frame shows */
  lights = {};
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
    const name = kind ? capital(speciesOf(catalogue, kind).label) : t("As placed");
    this.#field.build(sketch.rows);
    this.#field.stand({ player: sketch.player, enemies });
    this.element = h("figure", { class: "lane" },
      h("figcaption", {}, h("h3", {}, [...new Set(enemies.map((enemy) => enemy.kind))].map(creature), name), this.#outcome),
      set(this.#field.element, { role: "img", "aria-label": t("The chase: %s", name) }));
  }

  /**
   * @param {Run} run
   * @param {Lane["lights"]} [lights]
   */
  load(run, lights = {}) {
    [this.run, this.lights] = [run, lights];
    write(this.#outcome, run.outcome);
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
    this.#field.light({ ...this.lights, lit: frame.lit });
    if (caught && frame === frames.at(-1)) this.#field.cast(frame.enemies.length)[0].dress("player", "caught");
    /** @type {Mark[]} */
    const marks = shown.safe ? [["safe", stamps(frame.safe ?? [], diamond)]] : [];
    for (const { kind, route = [], remembered = [], target } of frame.enemies) {
      const { colour } = speciesOf(this.#catalogue, kind);
      if (shown.routes) marks.push(["route", kind === "ghost" ? stamps([target], ring + cross) : routePath(route), colour]);
      if (shown.remembered) marks.push(["remembered", stamps(remembered, cross), colour]);
    }
    this.#field.mark(marks);
  }
}
