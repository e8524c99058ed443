import { h, set, svg } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { whitePercent } from "./analysis.js";
import { numbered } from "./names.js";

/** @import { Verdict } from "./protocol.js" */
/** @import { Viewer } from "./viewer.js" */

/**
 * The graph of White's winning chances. An unseen slider over it takes the pointer and the keys.
 * @param {Viewer} viewer
 * @param {Verdict[]} verdicts
 */
export function graph(viewer, verdicts) {
  const last = verdicts.length - 1;
  const x = (/** @type {number} */ ply) => (100 * ply) / last;
  // A margin keeps the dots of a won game whole.
  const heights = verdicts.map((verdict) => 93 - 0.86 * whitePercent(verdict.eval));
  const curve = heights.map((y, ply) => `${x(ply)} ${y}`).join("L");
  const cursor = svg("line", { class: "cursor", y1: 0, y2: "100%" });
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": t("Winning chances, move by move") });
  slider.oninput = () => viewer.go(slider.valueAsNumber);
  const element = h("div", { class: "graph" },
    svg("svg", { "aria-hidden": true },
      svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, svg("path", { class: "area", d: `M0 100L${curve}V100z` })),
      svg("line", { class: "level", x2: "100%", y1: "50%", y2: "50%" }),
      cursor,
      verdicts.map(({ judgement }, ply) => judgement &&
        svg("circle", { class: judgement, cx: `${x(ply)}%`, cy: `${heights[ply]}%`, r: { inaccuracy: 3, mistake: 4, blunder: 5 }[judgement] }))),
    slider);
  const update = () => {
    const { ply } = viewer;
    const { move } = viewer.frames[ply];
    if (ply > last) return;
    slider.valueAsNumber = ply;
    set(slider, { "aria-valuetext": t("%s: White %.0f%%", move ? numbered(move) : t("The start"), whitePercent(verdicts[ply].eval)) });
    set(cursor, { x1: `${x(ply)}%`, x2: `${x(ply)}%` });
  };
  return { element, update };
}
