// The list of moves, with their comments and variations.

import { fill, h, set } from "../shell/dom.js";
import { clockText } from "../shell/messages.js";
import { t } from "../shell/words.js";
import { numbered } from "./names.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Node } from "./protocol.js" */
/** @import { Viewer } from "./viewer.js" */

/** @param {Viewer} viewer */
export function moveList(viewer) {
  const list = h("div", { class: "moves", role: "group", tabindex: 0, "data-focus": true, "aria-label": t("Moves") });
  list.onclick = ({ target }) => {
    const id = target instanceof Element && target.closest("button")?.dataset.node;
    if (id) void viewer.visit(viewer.tree.find(Number(id)));
  };
  const current = () => list.querySelector("[aria-current]");
  // scrollIntoView would also move the page, and on a phone the board with it.
  const centre = () => {
    const move = current();
    list.scrollTop = move instanceof HTMLElement ? move.offsetTop - (list.clientHeight - move.offsetHeight) / 2 : 0;
  };
  /** @type {unknown[]} what the list was built from */
  let built = [];
  viewer.watch((moved) => {
    const sources = [viewer.view, viewer.review];
    const stale = sources.some((source, i) => source !== built[i]);
    if (!stale && !moved) return;
    const focused = list.contains(document.activeElement);
    if (stale) fill(list, rows(viewer));
    built = sources;
    const [old, move] = [current(), list.querySelector(`[data-node="${viewer.node.id}"]`)];
    if (old) set(old, { "aria-current": null });
    if (move) set(move, { "aria-current": true });
    if (focused) list.focus({ preventScroll: true });
    centre();
  });
  new ResizeObserver(centre).observe(list);
  return list;
}

/** @param {string} [text] */
const comment = (text) => text && h("span", { class: "comment" }, text);

/** @param {Node} node */
const glyphsOf = ({ glyphs = [] }) => glyphs.map(({ number, symbol }) => (number > 6 ? `\u00a0${symbol}` : symbol)).join("");

/**
 * The main line in two columns, broken wherever there is something to say.
 * @param {Viewer} viewer
 */
function rows(viewer) {
  const { tree, view: { result, tags, frames } } = viewer;
  /** @type {HTMLElement[]} */
  const all = [];
  /** @type {HTMLElement | null} */
  let row = null;
  const interrupt = (/** @type {Child[]} */ parts) => {
    if (!parts.some(Boolean)) return;
    all.push(h("div", { class: "notes" }, parts));
    row = null;
  };
  const place = ["Event", "Site", "Date"].map((name) => tags.findLast((tag) => tag.name === name)?.value ?? "").filter((value) => /[^?.\- ]/.test(value));
  interrupt([place.length > 1 && h("span", { class: "comment muted" }, place.join(" · "))]);
  tree.main.forEach((node, ply) => {
    interrupt([comment(node.before)]);
    if (ply > 0) {
      if (node.colour === "white" || !row) {
        row = h("div", { class: "turn" }, h("span", { class: "number" }, node.number), node.colour === "black" && h("span", { class: "gap" }, "…"));
        all.push(row);
      }
      row.append(mainMove(viewer, node, ply));
    }
    interrupt([comment(node.comment), comment(node.after), ...variations(viewer, node)]);
    if (result && ply === frames.length - 1) {
      all.push(h("p", { class: "result" }, result.replaceAll("1/2", "½").replace("-", "–")));
      row = null;
    }
  });
  return all.length > 0 ? all : [h("p", { class: "empty muted small" }, t("Drag a piece, or click it and then its square."))];
}

/**
 * @param {Viewer} viewer
 * @param {Node} node
 * @param {number} ply
 */
function mainMove({ frames, review }, node, ply) {
  const [verdict, move] = [review?.verdicts?.[ply], frames.at(ply)?.move];
  const text = node.san + (glyphsOf(node) || (verdict?.symbol ?? ""));
  const figures = [verdict?.eval.text ?? node.eval, node.clock !== undefined && clockText(node.clock)].filter(Boolean);
  const title = [move?.words, verdict?.blame].filter(Boolean).join(". ");
  return h("button", { type: "button", tabindex: -1, class: move ? verdict?.judgement : "ahead", "data-node": node.id, title },
    text, " ", h("small", {}, figures.join(" · ")));
}

/**
 * The lines that could have been played in a move's place.
 * @param {Viewer} viewer
 * @param {Node} replaced
 * @returns {Child[]}
 */
function variations(viewer, replaced) {
  return viewer.tree.alternatives(replaced).flatMap((first) => {
    let opens = true;
    const parts = viewer.tree.line(first).flatMap((node) => {
      const text = numbered(node, opens || Boolean(node.before)) + glyphsOf(node);
      const notes = [comment(node.comment), node !== first && comment(node.after), ...variations(viewer, node)];
      opens = notes.some(Boolean);
      return [comment(node.before), h("button", { type: "button", tabindex: -1, "data-node": node.id }, text), ...notes];
    });
    return [h("div", { class: "variation" }, parts), comment(first.after)];
  });
}
