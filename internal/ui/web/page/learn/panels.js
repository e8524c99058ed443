// The pieces that the lessons' pictures are made of.

import { fill, h, svg } from "../shell/dom.js";
import { number, t } from "../shell/words.js";

/** @import { Child } from "../shell/dom.js" */

/**
 * A titled box, which takes half of the stage's width.
 * @param {string} title
 * @param {Child | Child[]} content
 * @param {"wide" | "minor"} [look] a wide one takes it all, and a minor one comes last where there is one column
 */
export const panel = (title, content, look) => h("section", { class: `card pane ${look ?? ""}` }, h("h2", {}, title), content);

/** @param {HTMLElement[]} panels that share one half of the stage */
export const column = (...panels) => h("div", { class: "column" }, panels);

/**
 * An item of a queue, a stack or a list.
 * @param {Child | Child[]} content
 * @param {string | false} [look] current, good, bad or spent
 */
export const chip = (content, look) => h("li", { class: look || null }, content);

/** @param {number} [rows] the room to keep, so that a step moves nothing below */
export const chipList = (rows = 1) => h("ol", { class: "chips", "data-rows": rows });

/**
 * Shows the first of some items, and says how many are left out.
 * @template T
 * @param {HTMLElement} list
 * @param {T[]} items
 * @param {(item: T, index: number) => HTMLElement} toChip
 * @param {number} [most]
 */
export function fillChips(list, items, toChip, most = 24) {
  return fill(list, items.slice(0, most).map(toChip),
    items.length > most && chip(t("learn|and %s more", number(items.length - most)), "note"),
    items.length === 0 && chip(t("learn|empty"), "note"));
}

/**
 * Numbers side by side.
 * @param {string} caption
 * @param {[name: string, value: number, text?: string][]} rows
 */
export function bars(caption, rows) {
  const most = Math.max(...rows.map(([, value]) => value), 1);
  return h("figure", { class: "bars" }, h("figcaption", { class: "muted small" }, caption), rows.map(([name, value, text]) =>
    h("div", {}, h("span", {}, name), h("b", { class: "figure" }, text ?? number(value)),
      svg("svg", { "aria-hidden": true }, svg("rect", { width: `${value && Math.max((100 * value) / most, 1)}%`, height: "100%", rx: 3 })))));
}

/** @param {[look: string, meaning: string][]} items */
export const legend = (items) => h("ul", { class: "legend muted" }, items.map(([look, meaning]) => h("li", { class: look }, meaning)));

/** The last step of a trace that was cut short. */
export const cutShort = () => ({
  lines: [],
  says: t("The lesson keeps no more steps than these. The counts below say how far the search went."),
});

/** @param {number} count */
export const atLeast = (count) => t("learn|over %s", number(count));
