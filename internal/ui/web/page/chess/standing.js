// The notice that says how things stand, and what can follow.

import { startGame } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { dialog } from "../shell/dialogs.js";
import { fill, h } from "../shell/dom.js";
import { base64 } from "../shell/files.js";
import { lastChoices } from "./lobby.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Viewer } from "./viewer.js" */

/**
 * Starts a new game from one of this one's positions, with the player on the side to move.
 * @param {Viewer} viewer
 */
export async function playOn({ live, view, ply }) {
  const begin = async (/** @type {number} */ level) => {
    const pgn = await live.askText("pgn");
    if (pgn) await startGame("chess", { level, file: await base64(new Blob([pgn])), plies: ply });
  };
  if (view.level) return begin(view.level);
  const { level } = lastChoices();
  dialog("Play on from here", h("p", {}, "This starts a new game, and leaves this one as it is."),
    h("div", { class: "row actions" }, button("Move both sides", () => begin(0)), button(`Against level ${level}`, () => begin(level), { tone: "primary" })));
}

/**
 * Starts the same game again, with the colours changed round.
 * @param {Viewer} viewer
 */
function rematch({ view: { level, computer, clocks, chess960, frames } }) {
  return startGame("chess", { level, colour: computer, seconds: clocks?.seconds, increment: clocks?.increment, chess960, fen: frames[0].fen });
}

/**
 * Fills a notice with a text and its buttons, unless it has that text already: a button that is replaced loses the focus.
 * @param {HTMLElement} notice
 * @param {string} tone
 * @param {string} text
 * @param {Child[]} buttons
 */
export function say(notice, tone, text, ...buttons) {
  const content = text ? [h("p", {}, text), buttons.some(Boolean) && h("div", { class: "row" }, buttons)] : [];
  if (h("div", {}, content).textContent === notice.textContent) return;
  const focused = notice.contains(document.activeElement);
  notice.className = `notice ${tone}`;
  fill(notice, content);
  if (focused) notice.querySelector("button")?.focus({ preventScroll: true });
}

/** @param {Viewer} viewer */
export function standing(viewer) {
  const notice = h("div", { class: "notice" });
  viewer.watch(() => {
    const { live, view: { outcome, claim, computer, result } } = viewer;
    const back = () => button("Back to the game", () => viewer.go(viewer.depth ? viewer.ply : Infinity));
    if (viewer.retrying || viewer.verdict?.judgement) say(notice, "", "");
    else if (viewer.depth) say(notice, "", "This is a variation.", back());
    else if (!viewer.atPresent) say(notice, "", "An earlier position.", !result && back(), button("Play on from here", () => playOn(viewer)));
    else if (outcome) {
      const winner = { "1-0": "white", "0-1": "black" }[result ?? ""];
      const tone = winner === computer ? "bad" : "good";
      say(notice, winner ? tone : "", `${outcome}.`, button("Rematch", () => rematch(viewer), { icon: "again" }));
    } else if (live.state.paused) say(notice, "warn", "The game is paused.", button("Resume", () => live.pause(false), { icon: "play", tone: "primary" }));
    else if (claim) say(notice, "warn", `A draw can be claimed by ${claim}.`, button("Claim the draw", () => live.move("draw")));
    else say(notice, "", "");
  });
  return notice;
}
