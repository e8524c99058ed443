// The card on a cleared table: where the points came from, the review, and the best times.

import { bestTimes, startGame } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { clockText } from "../shell/messages.js";
import { smallTile } from "./drawing.js";
import { timesList } from "./times.js";

/** @import { Player } from "./player.js" */

const flowers = ["1f", "2f", "7z", "3f", "4f"];

/** @param {Player} player */
export function victory({ live, view }) {
  const { id, contest, ms } = live.state;
  const { score, unranked, another } = view;
  const verdict = h("p", { class: "small" });
  const times = h("div", { class: "stack" }, unranked && h("p", { class: "small muted" }, `This win sets no best time, because ${unranked}.`));
  live.askText("review").then((review) => fill(verdict, review?.text));
  if (contest) bestTimes().then((all) => {
    const best = all[`mahjong/${contest}`] ?? [];
    fill(times, h("h3", {}, best[0]?.id === id ? "Your best time on this layout" : "Best times on this layout"), timesList(best, id));
  });
  const points = Object.entries({ Pairs: score.pairs, Streaks: score.streaks, Speed: score.speed, Reshuffles: score.reshuffles });
  return h("div", { class: "card stack victory" },
    h("div", { class: "bouquet", "aria-hidden": true }, flowers.map((face) => smallTile({ face }))),
    h("header", {}, h("h2", {}, "You win"), h("p", { class: "muted" }, `${score.total} points in ${clockText(ms)}`)),
    h("dl", { class: "figures" }, points.map(([name, value]) => value !== 0 && h("div", {}, h("dt", {}, name), h("dd", {}, value)))),
    verdict, times,
    h("div", { class: "row fill" },
      another && button("Next deal", () => startGame("mahjong", another), { tone: "primary" }),
      h("a", { class: "button", href: "#/mahjong" }, "Choose a layout")));
}
