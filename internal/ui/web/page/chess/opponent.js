// Who the opponent is, and how much time there is: the lobby's choices, which the browser remembers.

import { button, choice, field } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { recall } from "../shell/settings.js";
import { t } from "../shell/words.js";
import { sideNames } from "./names.js";

/** @import { Level, Options, Suggestion } from "./protocol.js" */

/** Level 0 means the rating elo. The clock is minutes and seconds, as in "5+3"; or "none", or "other" for the two numbers. */
const defaults = { opponent: "computer", level: 2, elo: 1200, colour: "white", clock: "none", minutes: 20, increment: 5, start: "standard" };

/** @typedef {typeof defaults} Choices */
/** @typedef {(changes: Partial<Choices>) => void} Choose */

export const lastChoices = () => recall("chess", { ...defaults });

/** @type {(from: {level?: number, elo?: number}) => Options} */
export const strengthOf = ({ level, elo }) => (level ? { level } : { elo });

/** @param {Options} strength */
export const strengthText = ({ level, elo = 0 }) => (level ? t("level %d", level) : `${elo} Elo`);

/**
 * The options that say who plays, and with how much time.
 * @param {Choices} chosen
 * @returns {Options}
 */
export function opposition(chosen) {
  const { opponent, colour, clock } = chosen;
  const [minutes, increment] = { none: [0, 0], other: [chosen.minutes, chosen.increment] }[clock] ?? clock.split("+").map(Number);
  return { seconds: Math.round(60 * minutes), increment, ...(opponent === "computer" && { ...strengthOf(chosen), colour }) };
}

/**
 * The levels, a slider for anything between them, and the player's colour.
 * @param {Level[]} levels
 * @param {Promise<Suggestion>} suggestion
 * @param {Choices} chosen
 * @param {Choose} choose
 */
export function computerFields(levels, suggestion, chosen, choose) {
  const pick = (/** @type {Partial<Choices>} */ changes) => {
    choose(changes);
    update();
  };
  const row = choice("", levels.map(({ level }) => [level, String(level)]), chosen.level, (level) => pick({ level }));
  const slider = h("input", { type: "range", min: levels[0].elo, max: levels.at(-1)?.elo, step: 50, "aria-label": t("Any strength, in Elo") });
  slider.oninput = () => pick({ level: 0, elo: slider.valueAsNumber });
  const advice = h("div", { class: "notice stack" });
  void suggestion.then(({ elo, words }) => elo && fill(advice, h("p", {}, words), button(t("Choose %d Elo", elo), () => pick({ level: 0, elo }))));
  function update() {
    const named = levels.find(({ level }) => level === chosen.level);
    slider.valueAsNumber = named?.elo ?? chosen.elo;
    fill(row.children[0], named ? t("Level: %s, about %d Elo", named.name, named.elo) : t("Strength: about %d Elo", chosen.elo));
    row.querySelectorAll("input").forEach((input, i) => {
      input.checked = levels[i] === named;
      set(input, { title: t("Level: %s, about %d Elo", levels[i].name, levels[i].elo) });
    });
  }
  update();
  const note = t("Ratings are estimates from matches against Stockfish at a set Elo, and not ratings among people.");
  return h("fieldset", { class: "stack" }, row, slider, h("p", { class: "muted small" }, note), advice,
    choice(t("Your colour"), [["white", sideNames.white], ["random", t("colour|Either")], ["black", sideNames.black]], chosen.colour, (colour) => choose({ colour })));
}

/**
 * @param {Choices} chosen
 * @param {Choose} choose
 */
export function clockFields(chosen, choose) {
  const usual = ["1+0", "3+2", "5+3", "10+5"].map((text) => /** @type {[string, string]} */ ([text, text]));
  const minutes = h("input", { type: "number", min: 0.25, max: 1440, step: "any", required: true, value: chosen.minutes });
  const increment = h("input", { type: "number", min: 0, max: 3600, required: true, value: chosen.increment });
  return {
    row: choice(t("Clock: minutes, and seconds a move adds"), [["none", t("clock|None")], ...usual, ["other", t("clock|Other")]], chosen.clock, (clock) => choose({ clock })),
    other: h("fieldset", { class: "pair", onchange: () => choose({ minutes: Number(minutes.value), increment: Number(increment.value) }) },
      field(t("Minutes each"), minutes), field(t("Seconds a move adds"), increment)),
  };
}
