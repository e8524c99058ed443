// The strip above the maze: lives, pellets and score.

import { fill, h, set } from "../shell/dom.js";
import { recall, remember } from "../shell/settings.js";
import { write } from "../shell/table.js";
import { creature } from "./figure.js";
import { count } from "./words.js";

/** @import { Live } from "./types.js" */

const mostLivesDrawn = 5;

/** @type {(best: number, score: number) => string} */
function bestText(best, score) {
  if (best > score) return `Best ${best.toLocaleString("en-GB")}`;
  return score > 0 ? "Your best" : "Score";
}

/** @param {Live} live */
export function tally(live) {
  const lives = h("div", { class: "lives", role: "img" });
  const eaten = h("progress", { "aria-label": "Pellets eaten" });
  const [score, best] = [h("strong"), h("span")];
  // The best score in real time, on this browser.
  let record = recall("chase.best", 0);
  live.watch(({ view }) => {
    const label = count(view.lives, "life", "lives");
    if (lives.ariaLabel !== label) fill(set(lives, { "aria-label": label }), Array.from({ length: Math.min(view.lives, mostLivesDrawn) }, () => creature("player")));
    set(eaten, { max: view.pellets, value: view.pellets - view.left });
    if (view.pace && !view.waiting && view.score > record) remember("chase.best", (record = view.score));
    write(score, view.score.toLocaleString("en-GB"));
    write(best, view.pace ? bestText(record, view.score) : `Turn ${view.turn + Number(view.status === "ongoing")}`);
  });
  return h("div", { class: "tally" }, lives, eaten, h("p", { class: "figure" }, h("span", { class: "unseen" }, "Score"), score, best));
}
