// Steps through a trace: forward and back, at any speed, with its pseudocode.

import { button } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { shortcuts } from "../shell/keys.js";
import { recall, remember } from "../shell/settings.js";
import { number, t } from "../shell/words.js";

/** @typedef {{lines: number[], says: string}} Told the lines that a step runs, the chief one last, and what it does */

/**
 * One run of one algorithm. A lesson has one, or several that follow each other.
 * @typedef {object} Part
 * @property {string} title
 * @property {[depth: number, text: string][]} code
 * @property {number} last the number of the last step; step 0 is the start
 * @property {(step: number) => Told} show fills the lesson's panels, whatever step came before
 * @property {() => string | undefined} picture
 */

/** The speed's slider holds the logarithm of the steps in a second. */
const speeds = { min: -2, max: 10, step: 0.5 };

export class Stepper {
  /** @type {Part[]} */
  parts = [];
  part = 0;
  step = 0;
  #frame = 0;

  chapters = h("div", { class: "row", role: "group", "aria-label": t("learn|Parts of the lesson") });
  #lines = h("ol");
  code = h("section", { class: "card code", "aria-label": t("learn|Pseudocode") }, this.#lines);
  #line = h("p", { class: "line", "aria-hidden": true });
  #says = h("p", { class: "says", "aria-live": "polite" });
  #count = h("span", { class: "muted small figure count" });
  #rate = h("span", { class: "figure" });
  #place = h("input", { type: "range", min: 0, max: 0, "aria-label": t("learn|Step") });
  #speed = h("input", { type: "range", ...speeds, "aria-label": t("learn|Speed") });
  #play = button("", () => this.toggle(), { tone: "primary", bare: true, repeats: true });

  /**
   * @param {string} speedKey where the chosen speed is remembered
   * @param {number} pace steps in a second, until one is chosen
   * @param {AbortSignal} signal
   */
  constructor(speedKey, pace, signal) {
    /** @type {(label: string, name: "first" | "previous" | "next" | "last", act: () => void) => HTMLElement} */
    const key = (label, name, act) => button(label, act, { icon: name, bare: true, repeats: true });
    this.controls = h("section", { class: "card controls", "aria-label": t("learn|Steps") },
      h("div", { class: "transport" },
        key(t("learn|First step"), "first", () => this.go(0)),
        key(t("learn|Step back"), "previous", () => this.back()),
        this.#play,
        key(t("learn|Step forward"), "next", () => this.forward()),
        key(t("learn|Last step"), "last", () => this.go(this.last)),
        h("div", { class: "speed muted" }, this.#rate, this.#speed)),
      h("div", { class: "place" }, this.#place, this.#count), this.#line, this.#says);
    this.#place.oninput = () => this.go(this.#place.valueAsNumber);
    this.#speed.valueAsNumber = recall(speedKey, Math.log2(pace));
    this.#speed.onchange = () => remember(speedKey, this.#speed.valueAsNumber);
    this.#speed.oninput = () => this.#showSpeed();
    this.#showSpeed();
    this.pause();
    shortcuts(signal, { ArrowLeft: () => this.back(), ArrowRight: () => this.forward(), " ": () => this.toggle() });
    addEventListener("resize", () => this.show(), { signal });
    signal.addEventListener("abort", () => this.pause());
  }

  get last() { return this.parts[this.part]?.last ?? 0; }

  /**
   * Takes the parts of a new input. Whoever was at the end sees the new end.
   * @param {Part[]} parts
   */
  load(parts) {
    const atEnd = this.step > 0 && this.step === this.last;
    this.parts = parts;
    fill(this.chapters, parts.length > 1 && parts.map((part, i) => button(part.title, () => this.open(i, 0), { repeats: true })));
    this.open(Math.min(this.part, parts.length - 1), atEnd ? Infinity : 0);
  }

  /**
   * @param {number} part
   * @param {number} step
   */
  open(part, step) {
    this.part = part;
    [...this.chapters.children].forEach((chapter, i) => set(chapter, { "aria-pressed": i === part }));
    this.go(step);
  }

  /** @param {number} step */
  go(step) {
    this.pause();
    this.step = Math.min(step, this.last);
    this.show();
  }

  forward() {
    if (this.step === this.last && this.part + 1 < this.parts.length) this.open(this.part + 1, 0);
    else this.go(this.step + 1);
  }

  back() {
    if (this.step === 0 && this.part > 0) this.open(this.part - 1, Infinity);
    else this.go(Math.max(this.step - 1, 0));
  }

  /** Plays to the end of the part. From an end it goes on with the next, or starts again. */
  toggle() {
    if (this.#frame || this.parts.length === 0) return this.pause();
    if (this.step === this.last) this.open((this.part + 1) % this.parts.length, 0);
    let [owed, before] = [this.step === 0 ? 0.5 : 1, performance.now()];
    const tick = () => {
      const now = performance.now();
      owed += (Math.min(now - before, 250) / 1000) * 2 ** this.#speed.valueAsNumber;
      before = now;
      this.#frame = requestAnimationFrame(tick);
      if (owed < 1) return;
      this.step = Math.min(this.step + Math.floor(owed), this.last);
      owed %= 1;
      if (this.step === this.last) this.pause();
      this.show();
    };
    this.#frame = requestAnimationFrame(tick);
    this.#showPlaying();
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#showPlaying();
  }

  #showPlaying() {
    const label = this.#frame ? t("Pause") : t("learn|Run");
    fill(set(this.#play, { title: label, "aria-label": label }), icon(this.#frame ? "pause" : "play"));
    set(this.#says, { "aria-live": this.#frame ? "off" : "polite" }); // a screen reader could not keep up
  }

  #showSpeed() {
    const text = t("learn|%s a second", number(2 ** this.#speed.valueAsNumber, { maximumSignificantDigits: 2 }));
    fill(this.#rate, text);
    set(this.#speed, { "aria-valuetext": text });
  }

  show() {
    const part = this.parts[this.part];
    if (!part) return;
    const { lines, says } = part.show(this.step);
    fill(this.#lines, part.code.map(([depth, text], i) => h("li", { "data-depth": depth, "aria-current": lines.includes(i) ? "step" : null }, text)));
    fill(this.#line, part.code[lines.at(-1) ?? -1]?.[1] ?? part.title);
    if (this.#says.textContent !== says) fill(this.#says, says);
    fill(this.#count, `${number(this.step)} / ${number(part.last)}`);
    this.#place.max = String(part.last);
    this.#place.value = String(this.step);
  }
}
