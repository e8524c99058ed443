// What stands over the maze when nothing moves: a pause, the wait for a key, or an end.

import { startGame } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { base64 } from "../shell/files.js";
import { announce } from "../shell/messages.js";

/** @import { Live } from "./types.js" */

/**
 * @param {Live} live
 * @param {() => unknown} explain shows which step led to the catch
 */
export function banner(live, explain) {
  const element = h("div", { class: "banner" });
  let shown = "";
  let studying = false;
  const resume = button("Resume", () => live.pause(false), { icon: "play", tone: "primary" });
  const again = () => button("Play again", () => playAgain(live), { icon: "again", tone: "primary" });

  /** @returns {[look: string, title: string, line: string, ...actions: HTMLElement[]]} */
  function content(/** @type {Live["state"]} */ { view, paused }) {
    const points = `${view.score.toLocaleString("en-GB")} points`;
    if (view.next) return ["end", "Maze cleared", points, button(`On to ${view.next}`, () => live.move("next"), { icon: "next", tone: "primary" })];
    if (view.status === "won") return ["end", "You win", points, again()];
    if (view.status === "caught" && studying) return ["study", "Caught", points, again()];
    if (view.status === "caught") return ["end", "Caught", points, again(), button("What went wrong?", study)];
    if (view.waiting) return ["ready", "Ready", "Press an arrow key, or swipe"];
    return view.pace && paused ? ["paused", "Paused", "Steer to run on", resume] : ["", "", ""];
  }

  function study() {
    studying = true;
    show(live.state);
    return explain();
  }

  function show(/** @type {Live["state"]} */ state) {
    const [look, title, line, ...actions] = content(state);
    if (look + title === shown) return;
    shown = look + title;
    fill(set(element, { "data-look": look }), title !== "" && h("div", {}, h("h2", {}, title), h("p", {}, line), actions.length > 0 && h("div", { class: "row" }, actions)));
    if (title) announce(`${title}. ${line}.`);
    if (look === "end") actions[0].focus({ preventScroll: true });
  }

  live.watch(show);
  return element;
}

/**
 * Starts the present maze afresh, as a game of its own.
 * @param {Live} live
 */
async function playAgain(live) {
  const record = await live.askText("record");
  if (record) await startGame("chase", { file: await base64(new Blob([record])), pace: live.state.view.pace });
}
