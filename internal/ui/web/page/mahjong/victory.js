// The card on a cleared table: where the points came from, the review, and the best times.

import { bestTimes, startGame, useTool } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { clockText } from "../shell/messages.js";
import { t } from "../shell/words.js";
import { smallTile } from "./drawing.js";
import { timesList } from "./times.js";

/** @import { Player } from "./player.js" */

const flowers = ["1f", "2f", "7z", "3f", "4f"];

/** @param {Player} player */
export function victory({ live, view }) {
  const { id, contest, ms } = live.state;
  const { score, unranked, another } = view;
  const verdict = h("p", { class: "small" });
  const times = h("div", { class: "stack" }, unranked && h("p", { class: "small muted" }, t("This win sets no best time, because %s.", unranked)));
  live.ask("review").then((review) => fill(verdict, !another.puzzle && review?.text));
  // The win is counted at once, so that it outlasts its game. The lobby reports any trouble with that.
  useTool("mahjong", "statistics").catch(() => {});
  if (contest) bestTimes().then((all) => {
    const best = all[`mahjong/${contest}`] ?? [];
    fill(times, h("h3", {}, best[0]?.id === id ? t("Your best time on this layout") : t("Best times on this layout")), timesList(best, id));
  });
  const points = Object.entries({
    [t("points|Pairs")]: score.pairs, [t("points|Streaks")]: score.streaks, [t("points|Speed")]: score.speed, [t("points|Reshuffles")]: score.reshuffles,
  });
  return h("div", { class: "card stack victory" },
    h("div", { class: "bouquet", "aria-hidden": true }, flowers.map((face) => smallTile({ face }))),
    h("header", {}, h("h2", {}, t("You win")), h("p", { class: "muted" }, t("%d points in %s", score.total, clockText(ms)))),
    h("dl", { class: "figures" }, points.map(([name, value]) => value !== 0 && h("div", {}, h("dt", {}, name), h("dd", {}, value)))),
    verdict, times,
    h("div", { class: "row fill" },
      button(another.puzzle ? t("Next puzzle") : t("Next deal"), () => startGame("mahjong", another), { tone: "primary" }),
      h("a", { class: "button", href: "#/mahjong" }, t("Choose a layout"))));
}
