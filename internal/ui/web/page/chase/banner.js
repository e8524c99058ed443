// What stands over the maze when nothing moves: a pause, the wait for a key, or an end.

import { startGame } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { announce } from "../shell/messages.js";
import { t } from "../shell/words.js";

/** @import { Live } from "./screen.js" */

/**
 * @param {Live} live
 * @param {() => unknown} explain shows which step led to the catch
 */
export function banner(live, explain) {
  const element = h("div", { class: "banner" });
  let shown = "";
  let studying = false;
  const resume = button(t("Resume"), () => live.pause(false), { icon: "play", tone: "primary" });
  const again = () => button(t("Play again"), () => playAgain(live), { icon: "again", tone: "primary" });

  /** @returns {[look: string, title: string, line: string, ...actions: HTMLElement[]]} */
  function content(/** @type {Live["state"]} */ { view, paused }) {
    const { ending = "", tally = "", next } = view;
    if (next) return ["end", view.stealth ? ending : t("Maze cleared"), tally, button(t("On to %s", next), () => live.do("next"), { icon: "next", tone: "primary" })];
    if (view.status === "won") return ["end", ending, tally, again()];
    if (view.status === "caught" && studying) return ["study", ending, "", again()];
    if (view.status === "caught") return ["end", ending, tally, again(), button(t("What went wrong?"), study)];
    if (view.waiting) return ["ready", t("Ready"), t("Press an arrow key, or swipe")];
    return view.pace && paused ? ["paused", t("Paused"), t("Steer to run on"), resume] : ["", "", ""];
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
    if (title) announce(`${title}. ${line}`);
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
  const options = await live.ask("again");
  if (options) await startGame("chase", options);
}
