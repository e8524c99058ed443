// A game in progress.

import { button, choice, toggle } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { shortcuts } from "../shell/keys.js";
import { anyRevision, LiveGame } from "../shell/live.js";
import { announce } from "../shell/messages.js";
import { recall, remember } from "../shell/settings.js";
import { table } from "../shell/table.js";
import { banner } from "./banner.js";
import { creature } from "./figure.js";
import { escapeLight } from "./light.js";
import { Scene } from "./scene.js";
import { pad, steerByKeys, steerBySwipes, steerer } from "./steering.js";
import { tally } from "./tally.js";
import { capital, help, news, paces, speciesOf, surroundings } from "./words.js";

/** @import { Catalogue, Live } from "./types.js" */

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {Catalogue} catalogue
 * @param {AbortSignal} signal
 */
export async function screen(root, id, catalogue, signal) {
  /** @type {Live} */
  const live = await LiveGame.open("chase", id, signal);
  const scene = new Scene(catalogue);
  const board = set(scene.field.element, { role: "application", "aria-label": "Maze. The arrow keys steer.", tabindex: 0 });
  live.watch(({ view }, fresh) => {
    scene.show(view, fresh);
    const told = [news(view), !view.pace && view.status === "ongoing" && surroundings(view, catalogue)].filter(Boolean).join(" ");
    if (fresh && told) announce(told);
  });

  const steer = steerer(live, scene);
  const light = escapeLight(live, scene);
  const mode = modeChoice(live, board);
  const sound = toggle("Sound", recall("chase.sound", true), (on) => remember("chase.sound", on));
  const explain = async () => {
    if (live.state.view.pace) await live.move("pace 0");
    light.turnOn();
  };
  const arena = h("div", { class: "arena" }, board, banner(live, explain));
  steerBySwipes(arena, steer);
  steerByKeys(signal, steer);
  shortcuts(signal, { l: light.flip, t: mode.flip, m: () => sound.click() });
  pauseWhenAway(live, signal);

  fill(root, table(live, signal, {
    stage: h("div", { class: "playground" }, tally(live), arena, pad(steer)),
    panel: [actions(live, scene, steer, light.element, signal), mode.element, sound, foes(live, catalogue)],
    help,
  }));
  (arena.querySelector("button") ?? board).focus({ preventScroll: true });
  // A button that goes with its banner leaves the focus nowhere.
  live.watch(() => document.activeElement === document.body && board.focus({ preventScroll: true }));
}

/**
 * The buttons of real time, or those of turn by turn.
 * @param {Live} live
 * @param {Scene} scene
 * @param {import("./steering.js").Steer} steer
 * @param {HTMLElement} light
 * @param {AbortSignal} signal
 */
function actions(live, scene, steer, light, signal) {
  const undo = button("Undo", () => live.move("undo"), { icon: "undo" });
  const redo = button("Redo", () => live.move("redo"), { icon: "redo" });
  const wait = button("Wait a turn", () => steer("stay"), { icon: "pause" });
  const hint = button("Hint", async () => {
    const step = await live.askText("hint");
    if (!step) return;
    scene.point(step);
    announce(step.text);
  }, { icon: "hint" });
  const pause = button("Pause", () => live.pause(!live.state.paused), { icon: "pause" });
  const turns = h("div", { class: "stack" }, h("div", { class: "pairs" }, undo, redo, wait, hint), light);
  live.watch(({ view, paused }) => {
    const over = view.status !== "ongoing";
    [undo.disabled, redo.disabled] = [!view.canUndo, !view.canRedo];
    hint.disabled = wait.disabled = over || view.pace > 0;
    set(pause, { hidden: !view.pace, disabled: over || view.waiting, "aria-pressed": paused && !over && !view.waiting });
    turns.hidden = view.pace > 0;
  });
  shortcuts(signal, {
    " ": (event) => (live.state.view.pace ? event.repeat || pause.click() : steer("stay", event.repeat)),
    p: () => pause.hidden || pause.click(), u: () => undo.click(), "Ctrl+z": () => undo.click(), r: () => redo.click(), h: () => hint.click(),
  });
  return h("div", { class: "stack" }, pause, turns);
}

/**
 * @param {Live} live
 * @param {HTMLElement} board takes the focus back, since the choice would keep the arrow keys
 */
function modeChoice(live, board) {
  let pace = paces.normal;
  const change = (/** @type {boolean} */ realTime) => {
    live.move(`pace ${realTime ? pace : 0}`, anyRevision);
    board.focus({ preventScroll: true });
  };
  const element = choice("Time", [[true, "Real time"], [false, "Turn by turn"]], true, change);
  live.watch(({ view }) => {
    pace = view.pace || pace;
    element.querySelectorAll("input")[view.pace ? 0 : 1].checked = true;
  });
  return { element, flip: () => change(!live.state.view.pace) };
}

/**
 * Who is in this maze.
 * @param {Live} live
 * @param {Catalogue} catalogue
 */
function foes(live, catalogue) {
  const list = h("ul", { class: "chase-species", "aria-label": "Enemies" });
  let number = 0;
  live.watch(({ view }) => {
    if (view.number === number) return;
    number = view.number;
    fill(list, [...new Set(view.enemies.map(({ kind }) => kind))].map((kind) => speciesOf(catalogue, kind)).map(({ kind, creature: name, habit }) =>
      h("li", {}, creature(kind), h("p", {}, h("strong", {}, capital(name)), h("span", { class: "muted" }, habit)))));
  });
  return list;
}

/**
 * @param {Live} live
 * @param {AbortSignal} signal
 */
function pauseWhenAway(live, signal) {
  const pause = () => live.state.realTime && live.pause(true);
  addEventListener("blur", pause, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal });
  // Renaming opens a dialog, which takes the keys.
  document.addEventListener("focusin", () => document.querySelector("dialog[open]") && pause(), { signal });
}
