// The notice that says how things stand, and what can follow.

import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { claimWithMove } from "./actions.js";
import { playOn, rematch } from "./begin.js";
import { raise, remove } from "./notes.js";
import { afterPractice } from "./practice.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Viewer } from "./viewer.js" */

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

/**
 * Brings a notice into view together with the board, and gives its first button the keys, unless a move is being typed.
 * @param {HTMLElement} notice
 */
export function present(notice) {
  notice.scrollIntoView({ block: "nearest" });
  document.querySelector(".chessboard")?.scrollIntoView({ block: "nearest" });
  if (!document.activeElement?.matches("input[type=text]")) notice.querySelector("button")?.focus({ preventScroll: true });
}

/**
 * @param {Viewer} viewer
 * @param {() => Promise<void>} startReview
 */
export function standing(viewer, startReview) {
  const notice = h("div", { class: "notice" });
  let halted = Boolean(viewer.view.result) || viewer.live.state.paused;
  viewer.watch(() => {
    const [tone = "", text = "", ...buttons] = viewer.atPresent ? atPresent(viewer, startReview) : elsewhere(viewer);
    say(notice, tone, text, ...buttons);
    const haltedBefore = halted;
    halted = Boolean(viewer.view.result) || viewer.live.state.paused;
    if (halted && !haltedBefore) present(notice);
  });
  return notice;
}

/** @typedef {[] | [tone: string, text: string, ...buttons: Child[]]} Notice */

/**
 * @param {Viewer} viewer
 * @returns {Notice}
 */
function elsewhere(viewer) {
  if (viewer.retrying || viewer.verdict?.judgement) return [];
  const back = (look = {}) => button(t("Back to the game"), () => viewer.go(viewer.aside ? viewer.ply : Infinity), look);
  const onward = button(t("Play on from here"), () => playOn(viewer));
  const firstMove = () => viewer.tree.variationStarts(viewer.node)[0];
  if (firstMove()) {
    return ["", t("This is a variation."), back({ icon: "close", bare: true }), onward,
      button(t("Promote"), () => raise(viewer, "promote")), button(t("Delete"), () => remove(viewer, firstMove()), { icon: "delete", bare: true })];
  }
  if (viewer.aside) return ["", t("The game has not come this far."), back(), onward];
  return ["", t("An earlier position. A move here begins a variation."), !viewer.view.result && back(), onward];
}

/**
 * @param {Viewer} viewer
 * @param {() => Promise<void>} startReview
 * @returns {Notice}
 */
function atPresent(viewer, startReview) {
  const { live } = viewer;
  const { outcome, claim, claimWith, computer, result, waiting, dropped, practice } = live.state.view;
  if (viewer.verdict?.judgement && !outcome) return [];
  if (practice?.verdict) return [practice.passed ? "good" : "bad", practice.verdict, ...afterPractice(practice.choice)];
  if (outcome) {
    const winner = { "1-0": "white", "0-1": "black" }[result ?? ""];
    const tone = winner === computer ? "bad" : "good";
    return [winner ? tone : "", `${outcome}.`,
      !viewer.review && viewer.frames.length > 1 && button(t("Review the game"), startReview, { icon: "chart", tone: "primary" }),
      button(t("Rematch"), () => rematch(viewer), { icon: "again" })];
  }
  if (live.state.paused) return ["warn", t("The game is paused."), button(t("Resume"), () => live.pause(false), { icon: "play", tone: "primary" })];
  if (waiting) return ["", t("%s will be played after the computer's move.", waiting)];
  if (dropped) return ["warn", dropped];
  if (claim) return ["warn", t("A draw can be claimed by %s.", claim), button(t("Claim the draw"), () => live.do("claim"))];
  if (claimWith) return ["warn", t("A draw can be claimed with your move."), button(t("Claim the draw"), () => claimWithMove(viewer))];
  return practice ? ["", practice.goal] : [];
}
