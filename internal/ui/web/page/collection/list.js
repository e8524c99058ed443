// The games of a collection, a page at a time.

import { startGame, useTool } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { number, t } from "../shell/words.js";
import { openGame, selectionOf } from "./open.js";
import { dataTable, percent } from "./tables.js";

/** @import { Row } from "./protocol.js" */
/** @import { Context, Tab } from "./screen.js" */

const columns = {
  white: t("column|White"),
  black: t("column|Black"),
  result: t("column|Result"),
  date: t("column|Date"),
  moves: t("column|Moves"),
  opening: t("column|Opening"),
  event: t("column|Event"),
};

/**
 * @param {Context} context
 * @returns {Tab}
 */
export function gameList({ place, overview, go }) {
  const sortBy = (/** @type {string} */ column) =>
    go({ column, descending: column === place.column ? !place.descending : column === "date", page: 0 });
  const heads = Object.entries(columns).map(([column, title]) =>
    h("th", { scope: "col", "data-column": column }, h("button", { type: "button", class: "text-button", onclick: () => sortBy(column) }, title)));
  const table = dataTable(t("The games"), overview.player ? [...heads, t("column|Accuracy")] : heads, []);
  const [count, pageNumber] = [h("p", { role: "status" }), h("span", { class: "figure" })];
  const look = { bare: true, repeats: true };
  const previous = button(t("Previous page"), () => go({ page: place.page - 1 }), { ...look, icon: "previous" });
  const next = button(t("Next page"), () => go({ page: place.page + 1 }), { ...look, icon: "next" });
  const explore = () => startGame("chess", { fen: place.fen || undefined, bottom: place.filter.colour || undefined });

  return {
    element: h("section", { class: "stack game-list" },
      h("div", { class: "row spread" },
        h("div", { class: "row" }, count, button(t("Explore on the board"), explore)),
        h("div", { class: "row" }, previous, pageNumber, next)),
      table),
    async refresh(signal) {
      const { column, descending, page } = place;
      const listing = await useTool("collection", "list", { selection: selectionOf(place), column, descending, page }, signal);
      place.page = listing.page;
      fill(count, listing.total === overview.games ? t("%d games", listing.total) : t("%s of %d games", listing.total, overview.games));
      fill(pageNumber, `${number(listing.page + 1)} / ${number(listing.pages)}`);
      previous.disabled = listing.page === 0;
      next.disabled = listing.page === listing.pages - 1;
      for (const head of heads) set(head, { "aria-sort": head.dataset.column !== column ? null : descending ? "descending" : "ascending" });
      const focused = document.activeElement?.closest("tr")?.dataset.number;
      const rows = listing.rows.map((row) => gameRow(row, overview.player !== "", () => openGame(place.name, row.number, place.fen)));
      table.querySelector("tbody")?.replaceChildren(...rows);
      rows.find((row) => row.dataset.number === focused)?.querySelector("button")?.focus({ preventScroll: true });
    },
  };
}

/**
 * @param {Row} row
 * @param {boolean} withAccuracy
 * @param {() => unknown} open
 */
function gameRow(row, withAccuracy, open) {
  const [white, black] = row.players.map((name) => name || "?");
  const rating = (/** @type {number} */ side) => row.ratings[side] > 0 && h("span", { class: "muted small" }, ` ${row.ratings[side]}`);
  const opener = set(button(white, open), { class: "text-button", "aria-label": t("Open %s against %s", white, black) });
  /** A click anywhere in the row is one on its button, unless it ends a selection of text. */
  const onclick = (/** @type {MouseEvent} */ event) => event.target !== opener && getSelection()?.isCollapsed && opener.click();
  return h("tr", { "data-number": row.number, onclick },
    h("th", { scope: "row" }, opener, rating(0)),
    h("td", {}, black, rating(1)),
    h("td", {}, h("span", { class: `outcome ${row.outcome ?? ""}` }, row.result === "1/2-1/2" ? "½-½" : row.result)),
    h("td", {}, row.date),
    h("td", {}, row.moves),
    h("td", { class: "long", title: row.opening.name }, `${row.opening.eco} ${row.opening.name}`),
    h("td", { class: "long", title: row.event }, row.event),
    withAccuracy && h("td", {}, percent(row.accuracy)));
}
