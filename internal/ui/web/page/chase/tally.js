// The strip above the maze: lives, pellets and score, or the turns of a stealth level.

import { fill, h, set } from "../shell/dom.js";
import { recall, remember } from "../shell/settings.js";
import { write } from "../shell/table.js";
import { number, t } from "../shell/words.js";
import { creature } from "./figure.js";

/** @import { Live } from "./screen.js" */

const mostLivesDrawn = 5;

/** @type {(best: number, score: number, ranked: boolean) => string} */
function bestText(best, score, ranked) {
  if (!ranked) return t("Practice");
  if (best > score) return t("Best %s", number(best));
  return score > 0 ? t("Your best") : t("Score");
}

/** @param {Live} live */
export function tally(live) {
  const lives = h("div", { class: "lives", role: "img" });
  const eaten = h("progress", { "aria-label": t("Pellets eaten") });
  const [score, best] = [h("strong"), h("span")];
  // The best score in real time, on this browser.
  let record = recall("chase.best", 0);
  live.watch(({ view }) => {
    const label = t("%d lives", view.lives);
    if (lives.ariaLabel !== label) fill(set(lives, { "aria-label": label }), Array.from({ length: Math.min(view.lives, mostLivesDrawn) }, () => creature("player")));
    set(eaten, { max: view.pellets, value: view.pellets - view.left });
    if (view.ranked && view.score > record) remember("chase.best", (record = view.score));
    write(score, number(view.score));
    write(best, view.pace ? bestText(record, view.score, view.ranked) : t("Turn %d", view.turn + Number(view.status === "ongoing")));
  });
  return h("div", { class: "tally" }, lives, eaten, h("p", { class: "figure" }, h("span", { class: "unseen" }, t("Score")), score, best));
}

/** @returns {Record<number, number>} the fewest turns that each built-in stealth level has taken on this browser */
export const stealthBests = () => recall("chase.stealth", {});

/** @param {Live} live */
export function stealthTally(live) {
  const [turn, fewest] = [h("strong"), h("span")];
  live.watch(({ view }) => {
    write(turn, t("Turn %d", view.turn + Number(view.status === "ongoing")));
    write(fewest, view.stealth?.fewest ? t("It can be done in %d turns", view.stealth.fewest) : "");
    if (view.status !== "won" || view.rung < 0) return;
    const bests = stealthBests();
    remember("chase.stealth", { ...bests, [view.rung]: Math.min(view.turn, bests[view.rung] ?? Infinity) });
  });
  return h("div", { class: "tally sneaking figure" }, turn, fewest);
}
