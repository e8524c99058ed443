// The list of moves, and the buttons that step through it.

import { button } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { numbered } from "./names.js";

/** @import { Viewer } from "./viewer.js" */

/** @param {Viewer} viewer */
export function moveList(viewer) {
  const list = h("div", { class: "moves", role: "group", "aria-label": "Moves" });
  // scrollIntoView would also move the page, and on a phone the board with it.
  const centre = () => {
    const move = list.querySelector("[aria-current]");
    list.scrollTop = move instanceof HTMLElement ? move.offsetTop - (list.clientHeight - move.offsetHeight) / 2 : 0;
  };
  /** @type {unknown[]} what the list was built from */
  let built = [];
  viewer.watch((moved) => {
    const sources = [viewer.view, viewer.frames.length, viewer.branch[0] && viewer.branch, viewer.review];
    const stale = sources.some((source, i) => source !== built[i]);
    if (!stale && !moved) return;
    const focused = list.contains(document.activeElement);
    if (stale) fill(list, rows(viewer));
    built = sources;
    const place = viewer.depth ? `+${viewer.depth}` : String(viewer.ply);
    for (const move of list.querySelectorAll("button")) {
      const current = move.dataset.place === place;
      set(move, { "aria-current": current || null, tabindex: current ? 0 : -1 });
      if (current && focused) move.focus({ preventScroll: true });
    }
    centre();
  });
  new ResizeObserver(centre).observe(list);
  return list;
}

/** @param {Viewer} viewer */
function rows(viewer) {
  /** @type {HTMLElement[]} */
  const all = [];
  let branchRow = 1;
  viewer.frames.forEach(({ move }, ply) => {
    if (!move) return;
    if (move.colour === "white" || ply === 1) {
      all.push(h("div", { class: "turn" }, h("span", { class: "number" }, move.number), move.colour === "black" && h("span", { class: "gap" }, "…")));
    }
    const verdict = viewer.review?.verdicts[ply];
    const label = [`${move.number}. ${move.words}`, verdict?.judgement].filter(Boolean).join(", ");
    all.at(-1)?.append(h("button", { type: "button", class: verdict?.judgement, "data-place": ply, "aria-label": label, onclick: () => viewer.go(ply) },
      move.san + (verdict?.symbol ?? ""), verdict && h("small", {}, verdict.eval.text)));
    if (ply <= viewer.ply + 1) branchRow = all.length;
  });
  if (viewer.branch.length > 0) {
    all.splice(branchRow, 0, h("div", { class: "variation", role: "group", "aria-label": "Variation" }, viewer.branch.map(({ move }, i) =>
      h("button", { type: "button", "data-place": `+${i + 1}`, "aria-label": move.words, onclick: () => viewer.goInBranch(i + 1) }, numbered(move, i === 0)))));
  }
  const { result } = viewer.view;
  if (result) all.push(h("p", { class: "result" }, result.replaceAll("1/2", "½").replace("-", "–")));
  return all.length > 0 ? all : [h("p", { class: "empty muted small" }, "Drag a piece, or click it and then its square.")];
}

/**
 * @param {Viewer} viewer
 * @param {() => void} flip
 */
export function stepper(viewer, flip) {
  const look = /** @type {const} */ ({ bare: true, tone: "quiet" });
  const back = [button("First move", () => viewer.go(0), { ...look, icon: "first" }), button("Previous move", () => viewer.step(-1), { ...look, icon: "previous" })];
  const on = [button("Next move", () => viewer.step(1), { ...look, icon: "next" }), button("Last move", () => viewer.go(Infinity), { ...look, icon: "last" })];
  viewer.watch(() => {
    for (const control of back) control.disabled = viewer.ply + viewer.depth === 0;
    on[0].disabled = viewer.depth ? viewer.depth === viewer.branch.length : viewer.atPresent;
    on[1].disabled = viewer.atPresent;
  });
  return h("div", { class: "row fill stepper" }, button("Flip the board", flip, { ...look, icon: "flip" }), back, on);
}

/**
 * A field for moves in any notation.
 * @param {Viewer} viewer
 */
export function moveField(viewer) {
  const input = h("input", {
    type: "text", "aria-label": "Type a move", placeholder: "Type a move: Nf3, g1f3", maxlength: 40,
    autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "send",
    onkeydown: (event) => event.key === "Escape" && event.target.blur(),
  });
  const submit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    if (viewer.playing) await viewer.live.move(text);
    else await viewer.explore([text.replaceAll(/\s/g, "")]);
  };
  return { input, form: h("form", { onsubmit: submit }, input) };
}
