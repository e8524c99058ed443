// A game in progress.

import { button, choice, toggle } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { commonKeys, shortcuts } from "../shell/keys.js";
import { anyRevision, LiveGame } from "../shell/live.js";
import { announce } from "../shell/messages.js";
import { recall, remember } from "../shell/settings.js";
import { shareLink } from "../shell/share.js";
import { table } from "../shell/table.js";
import { t } from "../shell/words.js";
import { banner } from "./banner.js";
import { creature } from "./figure.js";
import { escapeLight } from "./light.js";
import { Scene } from "./scene.js";
import { pad, steerByKeys, steerBySwipes, steerer } from "./steering.js";
import { stealthTally, tally } from "./tally.js";
import { capital, help, speciesOf, stealthRules } from "./words.js";

/** @import { Catalogue } from "./protocol.js" */

/** @typedef {LiveGame<"chase">} Live */

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {Catalogue} catalogue
 * @param {AbortSignal} signal
 */
export async function screen(root, id, catalogue, signal) {
  const live = await LiveGame.open("chase", id, signal);
  const stealth = Boolean(live.state.view.stealth);
  const scene = new Scene();
  const board = set(scene.field.element, { role: "application", "aria-label": t("Maze. The arrow keys steer."), tabindex: 0 });
  live.watch(({ view }, fresh) => {
    scene.show(view, fresh);
    const told = [view.news, view.ways, view.nearby].filter(Boolean).join(" ");
    if (fresh && told) announce(told);
  });

  const steer = steerer(live, scene);
  const light = escapeLight(live, scene);
  const sound = toggle(t("Sound"), recall("chase.sound", true), (on) => remember("chase.sound", on));
  const explain = async () => {
    if (live.state.view.pace) await live.do("pace", 0);
    light.turnOn();
  };
  const arena = h("div", { class: "arena" }, set(board, { "data-focus": true }), banner(live, explain));
  steerBySwipes(arena, steer);
  steerByKeys(signal, steer);
  shortcuts(signal, { m: () => sound.click() });
  pauseWhenAway(live, signal);

  const { element: controls, keys } = actions(live, scene, steer, light, signal);
  const [underMaze, inPanel] = [h("div", { class: "slot" }), h("div", { class: "slot" })];
  // On a phone the panel is below the fold, so what a turn needs moves up beside the maze.
  const narrow = matchMedia("(width < 860px)");
  const seat = () => (narrow.matches ? underMaze : inPanel).append(controls);
  narrow.addEventListener("change", seat, { signal });
  seat();
  fill(root, table(live, signal, {
    stage: h("div", { class: "playground" }, stealth ? stealthTally(live) : tally(live), arena, pad(steer), underMaze),
    panel: [inPanel, !stealth && modeChoice(live, board, signal), sound, foes(live, catalogue), shareButton(live)],
    help: help(stealth, keys),
  }));
  (arena.querySelector("button") ?? board).focus({ preventScroll: true });
}

/**
 * The buttons of real time, or those of turn by turn.
 * @param {Live} live
 * @param {Scene} scene
 * @param {import("./steering.js").Steer} steer
 * @param {ReturnType<typeof escapeLight>} light
 * @param {AbortSignal} signal
 */
function actions(live, scene, steer, light, signal) {
  // Each of several quick clicks counts, though the page has not yet seen the last one's answer.
  const undo = button(t("Undo"), () => live.do("undo", undefined, anyRevision), { icon: "undo", repeats: true });
  const redo = button(t("Redo"), () => live.do("redo", undefined, anyRevision), { icon: "redo", repeats: true });
  const wait = button(t("Wait a turn"), () => steer("stay"), { icon: "pause", repeats: true });
  const hint = button(t("Hint"), async () => {
    const step = await live.ask("hint");
    if (!step) return;
    scene.point(step);
    announce(step.text);
  }, { icon: "hint" });
  const pause = button(t("Pause"), () => live.pause(!live.state.paused), { icon: "pause" });
  const turns = h("div", { class: "stack turns" }, h("div", { class: "pairs" }, undo, redo, wait, hint), light.element);
  live.watch(({ view, paused }) => {
    const over = view.status !== "ongoing";
    [undo.disabled, redo.disabled] = [!view.canUndo, !view.canRedo];
    hint.disabled = wait.disabled = over || view.pace > 0;
    set(pause, { hidden: !view.pace, disabled: over || view.waiting, "aria-pressed": paused && !over && !view.waiting });
    turns.hidden = view.pace > 0;
  });
  shortcuts(signal, { " ": (event) => (live.state.view.pace ? event.repeat || pause.click() : steer("stay", event.repeat)) });
  const keys = commonKeys(signal, {
    undo: () => undo.click(), redo: () => redo.click(), hint: () => hint.click(), light: light.flip,
    ...(!live.state.view.stealth && { pause: () => pause.hidden || pause.click() }),
  });
  return { element: h("div", { class: "stack" }, pause, turns), keys };
}

/**
 * @param {Live} live
 * @param {HTMLElement} board takes the focus back, since the choice would keep the arrow keys
 * @param {AbortSignal} signal
 */
function modeChoice(live, board, signal) {
  const change = (/** @type {boolean} */ realTime) => {
    live.do("pace", realTime ? live.state.view.realPace : 0, anyRevision);
    board.focus({ preventScroll: true });
  };
  const element = choice(t("pace|Time"), [[true, t("Real time")], [false, t("Turn by turn")]], true, change);
  live.watch(({ view }) => (element.querySelectorAll("input")[view.pace ? 0 : 1].checked = true));
  shortcuts(signal, { t: () => change(!live.state.view.pace) });
  return element;
}

/** @param {Live} live */
function shareButton(live) {
  return button(t("Share as a link"), async () => {
    // In real time the question would lapse with the next tick.
    if (live.state.realTime) live.pause(true);
    const options = await live.ask("again");
    if (options) await shareLink("chase", options);
  }, { icon: "link", tone: "quiet" });
}

/**
 * Who is in this maze.
 * @param {Live} live
 * @param {Catalogue} catalogue
 */
function foes(live, catalogue) {
  const list = h("ul", { class: "chase-species", "aria-label": t("Enemies") });
  let number = 0;
  live.watch(({ view }) => {
    if (view.number === number) return;
    number = view.number;
    fill(list, [...new Set(view.enemies.map(({ kind }) => kind))].map((kind) => speciesOf(catalogue, kind)).map(({ kind, creature: name, habit }) =>
      h("li", {}, creature(kind), h("p", {}, h("strong", {}, capital(name)), h("span", { class: "muted" }, view.stealth ? stealthRules.join(" ") : habit)))));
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
