// The notice that says how things stand, and what can follow.

import { startGame } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { base64 } from "../shell/files.js";
import { capital, other } from "./names.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Viewer } from "./viewer.js" */

/**
 * Starts a new game from one of this one's positions, with the player on the side to move.
 * @param {Viewer} viewer
 */
export async function playOn({ live, view, ply }) {
  const pgn = await live.ask("pgn");
  if (pgn) await startGame("chess", { level: view.level, file: await base64(new Blob([pgn])), plies: ply });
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
    else if (viewer.depth) say(notice, "", "This is a variation. The game stays as it was.", back());
    else if (!viewer.atPresent) say(notice, "", "This is an earlier position.", !result && back(), button("Play on from here", () => playOn(viewer)));
    else if (outcome) {
      const lost = computer && outcome.startsWith(capital(computer));
      const won = computer ? outcome.startsWith(capital(other(computer))) : result !== "1/2-1/2";
      say(notice, won ? "good" : lost ? "bad" : "", `${outcome}.`, button("Rematch", () => rematch(viewer), { icon: "again" }));
    } else if (live.state.paused) say(notice, "warn", "The game is paused.", button("Resume", () => live.pause(false), { icon: "play", tone: "primary" }));
    else if (claim) say(notice, "warn", `A draw can be claimed by ${claim}.`, button("Claim the draw", () => live.do("draw")));
    else say(notice, "", "");
  });
  return notice;
}
