// The same start played by several kinds of enemy at once, under one set of controls.

import { useTool } from "../shell/api.js";
import { button, choice, toggle } from "../shell/controls.js";
import { fill, h, reducedMotion, set } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { recall, remember } from "../shell/settings.js";
import { write } from "../shell/table.js";
import { t } from "../shell/words.js";
import { creature } from "./figure.js";
import { Lane } from "./lane.js";
import { capital, speciesOf } from "./words.js";

/** @import { Catalogue, Sketch, Sneak } from "./protocol.js" */

const defaults = { kinds: ["", "memory", "perfect"], player: "flee", routes: true, remembered: true, safe: true };

const turnMs = 240;

export class Gallery {
  #chosen = recall("chase.gallery", defaults);
  /** @type {Lane[]} */
  #lanes = [];
  #grid = h("div", { class: "lanes" });
  /** @type {HTMLInputElement} */
  #slider = h("input", { type: "range", min: 0, max: 0, value: 0, "aria-label": t("Turn"), oninput: () => this.#jump(this.#slider.valueAsNumber) });
  #counter = h("span", { class: "figure small muted" }, t("Turn %d", 0));
  #player = button(t("Watch"), () => this.#run(!this.#timer), { tone: "primary" });
  #heading = h("h2", {}, t("Side by side"));
  #timer = 0;
  #catalogue;
  #onchange;

  /**
   * @param {Catalogue} catalogue
   * @param {() => void} onchange called when the chases have to be loaded again
   * @param {AbortSignal} signal
   */
  constructor(catalogue, onchange, signal) {
    this.#catalogue = catalogue;
    this.#onchange = onchange;
    signal.addEventListener("abort", () => this.#run(false));
    const chosen = this.#chosen;
    /** @type {(label: string, name: keyof import("./lane.js").Overlays) => HTMLElement} */
    const overlay = (label, name) => toggle(label, chosen[name], (on) => {
      this.#choose({ [name]: on });
      this.#show(this.#slider.valueAsNumber, 0);
    });
    this.element = h("section", { class: "card stack gallery", "aria-label": t("Side by side") },
      this.#heading,
      h("div", { class: "setting" }, this.#kindChoice(),
        choice(t("The rabbit"), [["still", t("Sits still")], ["random", t("Wanders")], ["flee", t("Flees")], ["perfect", t("Never errs")]], chosen.player, (player) => {
          this.#choose({ player });
          onchange();
        })),
      h("div", { class: "row transport" }, this.#player,
        button(t("Back to the start"), () => this.#jump(0), { icon: "first", bare: true }),
        button(t("A turn back"), () => this.#jump(this.#slider.valueAsNumber - 1), { icon: "previous", bare: true, repeats: true }),
        button(t("A turn on"), () => this.#jump(this.#slider.valueAsNumber + 1), { icon: "next", bare: true, repeats: true }),
        this.#slider, this.#counter),
      this.#grid,
      h("div", { class: "row overlays" }, overlay(t("Routes and targets"), "routes"), overlay(t("Remembered cells (crosses)"), "remembered"), overlay(t("Safe cells (diamonds)"), "safe")));
    this.#run(false);
  }

  /**
   * Shows the chases from a sketch. They are fetched one by one, so as to leave the server's other workers free.
   * @param {Sketch} sketch
   * @param {AbortSignal} signal
   */
  async load(sketch, signal) {
    this.#entitle(false);
    const watching = this.#timer !== 0;
    const kinds = ["", ...this.#catalogue.species.map(({ kind }) => kind)].filter((kind) => this.#chosen.kinds.includes(kind));
    const lanes = kinds.map((kind) => new Lane(kind, sketch, this.#catalogue));
    this.#seat(lanes);
    for (const lane of lanes) {
      lane.load(await useTool("chase", "watch", { sketch, enemies: lane.kind ? [lane.kind] : [], player: this.#chosen.player }, signal));
      signal.throwIfAborted();
      set(this.#slider, { max: Math.max(...lanes.map(({ run }) => run.frames.length - 1)) });
      this.#show(this.#slider.valueAsNumber, 0);
    }
    if (watching && !reducedMotion()) this.#run(true);
  }

  /**
   * Shows a stealth level turn by turn, in place of the chases.
   * @param {Sketch} sketch
   * @param {Sneak} sneak
   */
  replay(sketch, { run, walks }) {
    const lane = new Lane("", sketch, this.#catalogue);
    this.#entitle(true);
    lane.load(run, { walks, exits: sketch.exits });
    this.#seat([lane]);
    set(this.#slider, { max: run.frames.length - 1 });
  }

  /** @param {boolean} sneaking */
  #entitle(sneaking) {
    this.element.classList.toggle("sneaking", sneaking);
    write(this.#heading, sneaking ? t("Turn by turn") : t("Side by side"));
  }

  clear() {
    this.#seat([]);
  }

  /** @param {Lane[]} lanes */
  #seat(lanes) {
    this.#lanes = lanes;
    fill(this.#grid, lanes.map(({ element }) => element));
    set(this.#slider, { max: 0 });
    this.#jump(0);
  }

  /** @param {Partial<typeof defaults>} changes */
  #choose(changes) {
    remember("chase.gallery", Object.assign(this.#chosen, changes));
  }

  #kindChoice() {
    const chip = (/** @type {string} */ kind) => h("label", {},
      h("input", { type: "checkbox", checked: this.#chosen.kinds.includes(kind), onchange: ({ target }) => {
        this.#choose({ kinds: this.#chosen.kinds.filter((other) => other !== kind).concat(target.checked ? [kind] : []) });
        this.#onchange();
      } }),
      kind ? creature(kind) : icon("rename"), kind ? capital(speciesOf(this.#catalogue, kind).label) : t("As placed"));
    return h("fieldset", { class: "field" }, h("legend", { class: "label" }, t("Enemies to compare")),
      h("div", { class: "palette" }, chip(""), this.#catalogue.species.map(({ kind }) => chip(kind))));
  }

  /** @param {number} turn */
  #jump(turn) {
    this.#run(false);
    this.#show(turn, turnMs / 2);
  }

  /** @type {(turn: number, ms: number) => void} */
  #show(turn, ms) {
    this.#slider.valueAsNumber = turn;
    write(this.#counter, t("Turn %d", this.#slider.valueAsNumber));
    for (const lane of this.#lanes) lane.show(this.#slider.valueAsNumber, this.#chosen, ms);
  }

  /** @param {boolean} on */
  #run(on) {
    const atEnd = () => this.#slider.value === this.#slider.max;
    clearInterval(this.#timer);
    if (on && atEnd()) this.#show(0, 0);
    this.#timer = on ? setInterval(() => (atEnd() ? this.#run(false) : this.#show(this.#slider.valueAsNumber + 1, turnMs * 1.1)), turnMs) : 0;
    fill(this.#player, icon(on ? "pause" : "play"), on ? t("Pause") : t("Watch"));
  }
}
