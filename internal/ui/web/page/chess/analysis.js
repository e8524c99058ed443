// The engine's view of the position on the board: the bar, the best lines and their arrows.

import { toggle } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { write } from "../shell/table.js";
import { t } from "../shell/words.js";
import { arrowFor } from "./arrows.js";
import { numbered } from "./names.js";

/** @import { Board } from "./board.js" */
/** @import { Analysis, Eval, Line } from "./protocol.js" */
/** @import { Viewer } from "./viewer.js" */

/** Lets a player run through the moves without starting a search on each. */
const restMs = 120;
/** A second-best move gets an arrow if its chances are this close to the best. */
const closeEnough = 0.08;

/** @param {Eval} score */
export const whitePercent = (score) => 50 + 50 * score.chances;

/**
 * @param {Viewer} viewer
 * @param {Board} board
 */
export function analysis(viewer, board) {
  const bar = h("div", { class: "evalbar", role: "meter", "aria-label": t("White's winning chances"), "aria-valuenow": 50 });
  const score = h("strong", { class: "score figure" });
  const depth = h("span", { class: "muted small" });
  const lines = h("div", { class: "lines" });
  const control = toggle(t("Analysis"), false, (analysing) => viewer.set({ analysing }));
  control.lastChild?.before(score, depth);

  const showBar = (/** @type {Eval} */ value) => {
    bar.style.setProperty("--white", `${whitePercent(value)}%`);
    set(bar, { "aria-valuenow": Math.round(whitePercent(value)), "aria-valuetext": value.text, title: value.text });
  };
  const show = (/** @type {Analysis | null} */ found) => {
    write(score, found?.eval.text ?? "");
    write(depth, [found?.depth && t("depth %d", found.depth), found?.engine].filter(Boolean).join(", "));
    const focused = [...lines.children].findIndex((row) => row.contains(document.activeElement));
    fill(lines, found?.lines.map((line) => lineRow(viewer, line)));
    lines.children[focused]?.querySelector("button")?.focus();
    const close = found?.lines.filter((line) => Math.abs(line.eval.chances - found.eval.chances) <= closeEnough) ?? [];
    board.draw("analysis", close.map((line, i) => arrowFor(line.moves[0], i === 0 ? "blue" : "faint")));
    if (found) showBar(found.eval);
  };

  let search = new AbortController();
  let on = false;
  viewer.watch((moved) => {
    // The engine keeps quiet while the player looks for a better move.
    const wanted = viewer.analysing && !viewer.retrying;
    lines.hidden = !wanted;
    bar.hidden = !wanted && !viewer.verdict;
    if (viewer.verdict && (moved || !wanted)) showBar(viewer.verdict.eval);
    if (!moved && wanted === on) return;
    on = wanted;
    search.abort();
    search = new AbortController();
    show(null);
    const { signal } = search;
    if (on && viewer.settled) setTimeout(() => viewer.live.ask("analyse", viewer.path, { signal, onanswer: show }), restMs);
  });
  return { bar, control, element: h("section", { class: "analysis", "aria-label": t("Analysis") }, control, lines) };
}

/**
 * Adds a line as a variation, and goes to its end. A game without moves has nothing to vary, so there the first is played.
 * @param {Viewer} viewer
 * @param {string[]} moves
 */
async function explore(viewer, moves) {
  if (viewer.tree.main.length === 1) await viewer.enter(moves[0]);
  else if (await viewer.edit("add", moves.join(" "))) await viewer.visit(viewer.tree.find(viewer.view.added));
}

/**
 * A line whose moves lead into a variation.
 * @param {Viewer} viewer
 * @param {Line} line
 */
function lineRow(viewer, { eval: score, moves }) {
  return h("div", { class: "line" }, h("strong", { class: "figure" }, score.text), moves.map((move, i) => {
    const follow = () => explore(viewer, moves.slice(0, i + 1).map(({ san }) => san));
    // On the press, because a deeper answer may replace the button before the release.
    return h("button", { type: "button", tabindex: i ? -1 : 0, onpointerdown: follow, onclick: (event) => event.detail === 0 && follow() },
      numbered(move, i === 0));
  }));
}
