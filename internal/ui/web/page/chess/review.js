// The review of a game: its graph, each side's errors, and the way from one to the next.

import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { announce } from "../shell/messages.js";
import { t } from "../shell/words.js";
import { graph } from "./graph.js";
import { lesson, nextError } from "./lesson.js";
import { colours, sideNames } from "./names.js";
import { present } from "./standing.js";

/** @import { Board } from "./board.js" */
/** @import { Review } from "./protocol.js" */
/** @import { Viewer } from "./viewer.js" */

const grades = /** @type {const} */ ([
  { judgement: "inaccuracy", count: "inaccuracies", symbol: "?!", heading: t("Inaccuracies") },
  { judgement: "mistake", count: "mistakes", symbol: "?", heading: t("Mistakes") },
  { judgement: "blunder", count: "blunders", symbol: "??", heading: t("Blunders") },
]);

/**
 * @param {Viewer} viewer
 * @param {Board} board
 */
export function review(viewer, board) {
  const progress = h("progress", { class: "reviewing", "aria-label": t("Reviewing the game"), hidden: true });
  const report = h("div", { class: "stack" });
  const notice = lesson(viewer, board);
  async function start() {
    if (!progress.hidden || viewer.review || viewer.frames.length < 2) return;
    progress.hidden = false;
    progress.value = 0;
    viewer.set({});
    const onanswer = (/** @type {Review} */ found) => {
      progress.value = found.done / found.total;
      progress.hidden = Boolean(found.verdicts);
      accept(viewer, notice, found);
    };
    try {
      await viewer.live.ask("review", undefined, { onanswer });
    } finally {
      progress.hidden = true;
      viewer.set({});
    }
  }
  const starter = button(t("Review the game"), start, { icon: "chart" });

  /** @type {Review | null} */
  let shown = null;
  let update = () => {};
  viewer.watch(() => {
    // At the end of a game the notice of its result offers the review.
    starter.hidden = Boolean(viewer.review || (viewer.view.result && viewer.atPresent));
    starter.disabled = viewer.frames.length < 2 || !progress.hidden;
    report.hidden = !viewer.review;
    if (viewer.review && viewer.review !== shown) {
      const chart = graph(viewer, viewer.review.verdicts ?? []);
      const { engine, exact } = viewer.review;
      fill(report, chart.element, tally(viewer, viewer.review), engine && h("p", { class: "muted small" }, t("Reviewed by %s", engine)),
        exact && h("p", { class: "muted small" }, exact));
      update = chart.update;
    }
    shown = viewer.review;
    if (shown) update();
  });
  return { start, element: h("section", { class: "review", "aria-label": t("noun|Review") }, starter, report), notices: [progress, notice] };
}

/**
 * Shows a review, and in a finished game goes to the move that decided it.
 * @param {Viewer} viewer
 * @param {HTMLElement} notice
 * @param {Review} found
 */
function accept(viewer, notice, found) {
  if (found.verdicts?.length !== viewer.frames.length) return;
  const refined = Boolean(viewer.review); // by a table that took its time
  viewer.set({ review: found });
  if (refined) return;
  if (!found.decisive || !viewer.view.result || !viewer.atPresent) return announce(t("The review is ready"));
  viewer.go(found.decisive);
  present(notice);
}

/**
 * Each side's accuracy and errors. A count leads to the next error of its kind.
 * @param {Viewer} viewer
 * @param {Review} found
 */
function tally(viewer, found) {
  const cell = (/** @type {number} */ side, /** @type {typeof grades[number]} */ grade) => {
    const n = found.sides[side][grade.count];
    const onclick = () => viewer.go(nextError(viewer, (judgement, colour) => judgement === grade.judgement && colour === colours[side]));
    const label = `${sideNames[colours[side]]}, ${grade.heading}: ${n}`;
    return h("td", {}, n === 0 ? "0" : h("button", { type: "button", class: grade.judgement, "aria-label": label, onclick }, `${n} ${grade.symbol}`));
  };
  return h("table", { class: "tally figure" },
    h("tr", {}, h("td"), [t("Accuracy"), ...grades.map(({ heading }) => heading)].map((name) => h("th", { scope: "col" }, name))),
    colours.map((colour, side) => h("tr", {},
      h("th", { scope: "row" }, sideNames[colour]),
      h("td", {}, h("strong", {}, `${Math.round(found.sides[side].accuracy)}%`)),
      grades.map((grade) => cell(side, grade)))));
}
