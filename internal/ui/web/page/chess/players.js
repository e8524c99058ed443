// The strip above or below the board: a player's name, captures and clock.

import { fill, h, set } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { clockText } from "../shell/messages.js";
import { write } from "../shell/table.js";
import { t } from "../shell/words.js";
import { colours, kindOf, pieceImage, sideNames } from "./names.js";

/** @import { Colour } from "./names.js" */
/** @import { View } from "./protocol.js" */
/** @import { Viewer } from "./viewer.js" */

/** Below this a clock shows tenths and turns red. */
const hurryMs = 10_000;
const tickMs = 100;

/**
 * @param {Viewer} viewer
 * @param {Colour} colour
 * @param {AbortSignal} signal
 */
export function playerStrip(viewer, colour, signal) {
  const side = colours.indexOf(colour);
  const note = h("span", { class: "note" });
  const captures = h("span", { class: "captures", role: "img" });
  const strip = h("div", { class: `player ${colour}` },
    h("span", { class: "token", role: "img", "aria-label": sideNames[colour] }, pieceImage("Kk"[side])),
    h("div", { class: "who" }, h("div", {}, h("strong", {}, viewer.view.players[side]), h("span", { class: "rating small muted" }, rating(viewer.view, colour)), note), captures),
    viewer.view.clocks && clock(viewer, colour, signal));
  viewer.watch((moved) => {
    const { result, computer } = viewer.view;
    const onTurn = !result && viewer.frames.at(-1)?.turn === colour;
    const doing = computer === colour && viewer.live.state.thinking ? t("thinking…") : t("to move");
    strip.classList.toggle("on-turn", onTurn);
    write(note, onTurn ? doing : { 1: t("player|won"), "1/2": t("player|drew") }[result?.split("-")[side] ?? ""] ?? "");
    if (!moved) return;
    const taken = [...viewer.frame.captured[side]];
    const lead = viewer.frame.lead * (side ? -1 : 1);
    const label = t("Captured: %s. Score %d", taken.map(kindOf).join(", ") || t("captured|nothing"), viewer.frame.score[side]);
    fill(set(captures, { "aria-label": label, title: label }),
      taken.map((letter, i) => pieceImage(letter, letter === taken[i - 1] ? "figurine alike" : "figurine")),
      lead > 0 && h("span", {}, `+${lead}`));
  });
  return strip;
}

/**
 * The computer's strength, or the rating that a file gives a player.
 * @param {View} view
 * @param {Colour} colour
 */
function rating({ computer, elo = 0, tags, practice }, colour) {
  const named = tags.some(({ name, value }) => name.toLowerCase() === colour && /[^?.\- ]/.test(value));
  if (computer === colour) return practice ? undefined : (named ? t("computer, about %d", elo) : `≈${elo}`);
  return tags.findLast(({ name, value }) => name.toLowerCase() === `${colour}elo` && /^\d+$/.test(value))?.value;
}

/**
 * @param {Viewer} viewer
 * @param {Colour} colour
 * @param {AbortSignal} signal
 */
function clock({ live }, colour, signal) {
  const digits = h("span");
  const face = h("div", { class: "clock", role: "timer", "aria-label": t("%s's clock", sideNames[colour]) }, icon("pause"), digits);
  const tick = () => {
    const { view: { clocks }, paused } = live.state;
    if (!clocks) return;
    const running = clocks.running === colour;
    const left = Math.max(0, clocks.left[colours.indexOf(colour)] - (running ? live.clock() - clocks.since : 0));
    write(digits, clockText(left) + (left < hurryMs ? `.${Math.floor(left / 100) % 10}` : ""));
    face.classList.toggle("running", running && !paused);
    face.classList.toggle("paused", running && paused);
    face.classList.toggle("hurry", left < hurryMs);
  };
  const timer = setInterval(tick, tickMs);
  signal.addEventListener("abort", () => clearInterval(timer));
  live.watch(tick);
  return face;
}
