// What the tables of a collection share.

import { h } from "../shell/dom.js";
import { number, t } from "../shell/words.js";

/** @import { Child } from "../shell/dom.js" */

/**
 * A table that scrolls sideways by itself where the screen is too narrow.
 * @param {string} label
 * @param {(string | HTMLElement)[]} heads
 * @param {HTMLElement[]} rows
 */
export function dataTable(label, heads, rows) {
  return h("div", { class: "collection-table", role: "region", "aria-label": label, tabindex: 0 },
    h("table", {},
      h("thead", {}, h("tr", {}, heads.map((head) => (typeof head === "string" ? h("th", { scope: "col" }, head) : head)))),
      h("tbody", {}, rows)));
}

/** @param {Child[]} cells the first names the row */
export const dataRow = (...[first, ...cells]) => h("tr", {}, h("th", { scope: "row" }, first), cells.map((cell) => h("td", {}, cell)));

/** @param {number | null | undefined} value from 0 to 100 */
export const percent = (value) => (typeof value === "number" ? number(value / 100, { style: "percent" }) : "–");

/**
 * A bar of three shares, with a sentence for those who cannot see it.
 * @param {string} label
 * @param {Record<string, number>} counts by the class of each part
 */
export function shareBar(label, counts) {
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  return h("div", { class: "share-bar", role: "img", "aria-label": label, title: label },
    Object.entries(counts).filter(([, count]) => count > 0).map(([name, count]) => {
      const part = h("span", { class: `share-${name}` }, count / total >= 0.2 && percent((100 * count) / total));
      part.style.flexGrow = String(count);
      return part;
    }));
}

/** @param {string | undefined} colour */
export const colourName = (colour) => (colour === "white" ? t("column|White") : t("column|Black"));
