// What every lesson's screen has: its words, its input, and the stepper.

import { button, field } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { reason } from "../shell/messages.js";
import { recall, remember } from "../shell/settings.js";
import { t } from "../shell/words.js";
import { Stepper } from "./stepper.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Part } from "./stepper.js" */

/**
 * @template {{text: string}} I the input, as the lesson's tool takes it
 * @typedef {object} Lesson
 * @property {string} name in the address
 * @property {string} [keptAs] where its input is remembered, if another lesson shares it
 * @property {string} emblem a symbol of a sprite
 * @property {string} title
 * @property {string} summary
 * @property {string} idea
 * @property {string[]} exercises
 * @property {string} format how the input's text is written
 * @property {number} pace steps in a second, until the student chooses
 * @property {I} start
 * @property {[title: string, input: Partial<I>][]} examples
 * @property {(input: I, edit: (change: Partial<I>) => Promise<void>, redraw: () => void) => View<I>} open
 */

/**
 * @template I
 * @typedef {object} View
 * @property {Child[]} panels they stay on the screen, and each step fills them
 * @property {Child[]} options
 * @property {(input: I & {pictures: boolean}, signal: AbortSignal) => Promise<{parts: Part[], results: Child[], command: string}>} run
 *   it changes nothing on the screen until a part is shown; the command gives the same steps in a terminal
 */

const typingPause = 500;

/** A lesson at work: it runs the input anew after each edit. */
class Study {
  text = h("textarea", { rows: 7, wrap: "off", spellcheck: "false", autocapitalize: "off" });
  trouble = h("p", { class: "notice bad", role: "alert" });
  results = h("div", { class: "stack" });
  command = h("pre");
  stage = h("div", { class: "panels" });
  #request = new AbortController();
  #typing = 0;

  /**
   * @param {Lesson<{text: string}>} lesson
   * @param {AbortSignal} signal
   */
  constructor(lesson, signal) {
    this.signal = signal;
    this.key = `learn.${lesson.keptAs ?? lesson.name}`;
    this.input = this.shown = recall(this.key, lesson.start);
    this.stepper = new Stepper(`learn.speed.${lesson.name}`, lesson.pace, signal);
    this.view = lesson.open(this.input, (change) => this.edit(change), () => this.stepper.show());
    fill(this.stage, this.view.panels);
    this.text.oninput = () => {
      clearTimeout(this.#typing);
      // Moves that were played belong to the old text.
      this.#typing = setTimeout(() => this.edit({ ...("moves" in this.input && { moves: [] }), text: this.text.value }), typingPause);
    };
  }

  /** @param {object} change */
  async edit(change) {
    clearTimeout(this.#typing);
    this.#request.abort();
    this.#request = new AbortController();
    const signal = AbortSignal.any([this.signal, this.#request.signal]);
    const input = (this.input = { ...this.input, ...change });
    if (this.text.value !== input.text) this.text.value = input.text;
    this.text.rows = Math.min(Math.max(input.text.split("\n").length, 2), 14);
    set(this.stage, { "aria-busy": true });
    try {
      const { parts, results, command } = await this.view.run({ ...input, pictures: false }, signal);
      signal.throwIfAborted();
      this.shown = input;
      fill(this.trouble);
      fill(this.results, results);
      fill(this.command, command);
      this.stepper.load(parts);
      remember(this.key, input);
    } catch (error) {
      if (signal.aborted) return;
      fill(this.trouble, reason(error));
    }
    set(this.stage, { "aria-busy": false });
  }

  /** @param {string} name */
  async savePicture(name) {
    const { parts } = await this.view.run({ ...this.shown, pictures: true }, this.signal);
    const picture = parts[this.stepper.part]?.picture();
    if (picture) download(`${name}.svg`, picture);
  }
}

/**
 * @param {HTMLElement} root
 * @param {Lesson<any>[]} lessons
 * @param {number} number
 * @param {AbortSignal} signal
 */
export async function showLesson(root, lessons, number, signal) {
  const [before, lesson, after] = [lessons[number - 1], lessons[number], lessons[number + 1]];
  const study = new Study(lesson, signal);
  const { stepper } = study;
  document.title = `${lesson.title} · Petak`;
  const examples = h("div", { class: "row examples", role: "group", "aria-label": t("learn|Examples") },
    h("span", { class: "muted small", "aria-hidden": true }, t("learn|Examples")),
    lesson.examples.map(([title, input]) => button(title, () => study.edit(input), { repeats: true })));
  fill(root, h("div", { class: "learn lesson" },
    h("header", {},
      h("a", { class: "small", href: "#/learn" }, t("learn|Lesson %d of %d", number + 1, lessons.length)),
      h("h1", {}, lesson.title), h("p", { class: "muted" }, lesson.idea)),
    h("div", { class: "work" },
      h("div", { class: "bar row spread" }, stepper.chapters, examples),
      study.stage,
      h("div", { class: "guide" }, stepper.controls, stepper.code,
        study.view.options.length > 0 && h("div", { class: "card stack options" }, study.view.options))),
    h("div", { class: "after" },
      h("section", { class: "card stack" }, h("h2", {}, t("learn|Your own input")),
        field(lesson.format, study.text), study.trouble),
      h("section", { class: "card stack" }, h("h2", {}, t("learn|How they compare")), study.results),
      h("section", { class: "card stack" }, h("h2", {}, t("learn|Try this")),
        h("ul", { class: "exercises" }, lesson.exercises.map((exercise) => h("li", {}, exercise))),
        h("div", {}, button(t("Save a picture of all the steps"), () => study.savePicture(lesson.name), { icon: "download" })),
        h("p", { class: "muted small" }, t("The same steps in a terminal:")), study.command)),
    h("nav", { class: "row spread", "aria-label": t("learn|Lessons") },
      h("span", {}, before && h("a", { href: `#/learn/${before.name}` }, `← ${before.title}`)),
      after && h("a", { href: `#/learn/${after.name}` }, `${after.title} →`))));
  await study.edit({});
}
