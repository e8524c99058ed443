// The review of a game: its graph, each side's errors, and the way from one to the next.

import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { announce } from "../shell/messages.js";
import { graph } from "./graph.js";
import { lesson, nextError } from "./lesson.js";
import { capital, colours } from "./names.js";

/** @import { Board } from "./board.js" */
/** @import { Review } from "./types.js" */
/** @import { Viewer } from "./viewer.js" */

const grades = /** @type {const} */ ([["inaccuracy", "inaccuracies", "?!"], ["mistake", "mistakes", "?"], ["blunder", "blunders", "??"]]);

/**
 * @param {Viewer} viewer
 * @param {Board} board
 */
export function review(viewer, board) {
  const progress = h("progress", { "aria-label": "Reviewing the game", hidden: true });
  const report = h("div", { class: "stack" });
  const start = button("Review the game", async () => {
    progress.hidden = false;
    progress.value = 0;
    viewer.set({});
    try {
      accept(viewer, await viewer.live.askText("review", { onanswer: ({ done, total }) => (progress.value = done / total) }));
    } finally {
      progress.hidden = true;
      viewer.set({});
    }
  }, { icon: "chart" });

  /** @type {Review | null} */
  let shown = null;
  let update = () => {};
  viewer.watch(() => {
    start.hidden = Boolean(viewer.review);
    start.disabled = viewer.view.frames.length < 2 || !progress.hidden;
    start.classList.toggle("primary", Boolean(viewer.view.result));
    report.hidden = !viewer.review;
    if (viewer.review && viewer.review !== shown) {
      const chart = graph(viewer, viewer.review);
      fill(report, chart.element, tally(viewer, viewer.review));
      update = chart.update;
    }
    shown = viewer.review;
    if (shown) update();
  });
  return { start, element: h("section", { class: "review", "aria-label": "Review" }, start, progress, report, lesson(viewer, board)) };
}

/**
 * Shows a review, and in a finished game goes to the move that decided it.
 * @param {Viewer} viewer
 * @param {Review | null} found
 */
function accept(viewer, found) {
  if (!found || found.verdicts.length !== viewer.frames.length) return;
  viewer.set({ review: found });
  if (found.decisive && viewer.view.result && viewer.atPresent) viewer.go(found.decisive);
  else announce("The review is ready");
}

/**
 * Each side's accuracy and errors. A count leads to the next error of its kind.
 * @param {Viewer} viewer
 * @param {Review} found
 */
function tally(viewer, found) {
  const count = (/** @type {number} */ side, /** @type {typeof grades[number]} */ [grade, plural, symbol]) => {
    const n = found.sides[side][plural];
    const onclick = () => viewer.go(nextError(viewer, (judgement, colour) => judgement === grade && colour === colours[side]));
    const label = `${capital(colours[side])}: ${n} ${n === 1 ? grade : plural}`;
    return h("td", {}, n === 0 ? "0" : h("button", { type: "button", class: grade, "aria-label": label, onclick }, `${n} ${symbol}`));
  };
  return h("table", { class: "tally figure" },
    h("tr", {}, h("td"), ["accuracy", ...grades.map((grade) => grade[1])].map((name) => h("th", { scope: "col" }, capital(name)))),
    colours.map((colour, side) => h("tr", {},
      h("th", { scope: "row" }, capital(colour)),
      h("td", {}, h("strong", {}, `${Math.round(found.sides[side].accuracy)}%`)),
      grades.map((grade) => count(side, grade)))));
}
