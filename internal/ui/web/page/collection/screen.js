// One collection: who the user is, the faults of the file, and its three tabs.

import { useTool } from "../shell/api.js";
import { field } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { reason } from "../shell/messages.js";
import { t } from "../shell/words.js";
import { filterBar } from "./filters.js";
import { gameList } from "./list.js";
import { collectionHash, recallPlace, rememberPlace } from "./open.js";
import { practice } from "./puzzles.js";
import { report } from "./report.js";
import { reviewBar } from "./review.js";

/** @import { Place } from "./open.js" */
/** @import { Faults, Overview } from "./protocol.js" */

/**
 * What the parts of the screen share.
 * @typedef {object} Context
 * @property {Place} place
 * @property {Overview} overview
 * @property {AbortSignal} signal
 * @property {(changes: Partial<Place>) => Promise<void>} go changes the place, and shows it
 */

/**
 * The content of a tab. It is refreshed when the place changes or a game has been reviewed.
 * @typedef {{element: HTMLElement, refresh: (signal: AbortSignal) => Promise<void>}} Tab
 */

/** @type {{name: string, title: string, make: (context: Context) => Tab}[]} */
const tabs = [
  { name: "games", title: t("tab|Games"), make: gameList },
  { name: "report", title: t("What to work on"), make: report },
  { name: "puzzles", title: t("tab|Puzzles"), make: practice },
];

/**
 * @param {HTMLElement} root
 * @param {string} name
 * @param {string | undefined} tabName
 * @param {AbortSignal} signal
 */
export async function screen(root, name, tabName, signal) {
  fill(root, h("div", { class: "sheet" }, h("p", { role: "status" }, t("Reading the games…"))));
  const overview = await useTool("collection", "open", name, signal);
  const place = recallPlace(name);
  const shown = tabs.find((tab) => tab.name === tabName) ?? tabs[0];
  let asking = new AbortController();
  const refresh = () => {
    asking.abort();
    asking = new AbortController();
    return tab.refresh(AbortSignal.any([signal, asking.signal]));
  };

  /** @param {Partial<Place>} changes */
  async function go(changes) {
    rememberPlace(Object.assign(place, changes));
    await Promise.all([refresh(), ("filter" in changes || "fen" in changes) && reviews.refresh()]);
  }

  const context = { place, overview, signal, go };
  const tab = shown.make(context);
  const reviews = reviewBar(context, refresh);
  await go({ filter: fittingFilter(place, overview) });
  fill(root, h("div", { class: "sheet collection" },
    h("header", { class: "row spread" },
      h("div", {}, h("a", { class: "small", href: "#/collection" }, t("Your own games")), h("h1", {}, name)),
      playerField(name, overview)),
    h("nav", { class: "tabs", "aria-label": t("Parts of the collection") }, tabs.map((each) =>
      h("a", { href: collectionHash(name, each.name), "aria-current": each === shown ? "page" : null }, each.title))),
    shown.name === "games" && [
      faultList(overview.leftOut, "bad", t("%d games could not be read", overview.leftOut.count)),
      faultList(overview.mended, "warn", t("%d faults were mended", overview.mended.count)),
    ],
    shown.name === "puzzles" ? [tab.element, reviews.element] : [filterBar(context), reviews.element, tab.element]));
}

/**
 * Drops the choices that the screen no longer offers, and so could not undo.
 * @param {Place} place
 * @param {Overview} overview
 */
function fittingFilter({ filter }, { player, families }) {
  const forPlayer = filter.result === "won" || filter.result === "lost";
  return {
    words: filter.words,
    colour: player ? filter.colour : "",
    result: filter.result === "1/2-1/2" || forPlayer === Boolean(player) ? filter.result : "",
    family: families.find((family) => family === filter.family),
  };
}

/**
 * @param {string} name
 * @param {Overview} overview
 */
function playerField(name, { player, players }) {
  const input = h("input", { type: "text", value: player, list: "collection-players", placeholder: t("Nobody in these games"), autocomplete: "off" });
  const refusal = h("p", { class: "notice bad", role: "alert" });
  input.onchange = () => useTool("collection", "choose", { name, player: input.value })
    .then(() => dispatchEvent(new HashChangeEvent("hashchange")), (error) => fill(refusal, reason(error)));
  return h("div", { class: "stack" },
    field(t("You are"), input),
    h("datalist", { id: "collection-players" }, players.map((each) => h("option", { value: each.name }, t("%d games", each.games)))),
    refusal);
}

/**
 * @param {Faults} faults
 * @param {string} tone
 * @param {string} title
 */
function faultList({ count, first }, tone, title) {
  return count > 0 && h("details", { class: `notice ${tone}`, open: tone === "bad" && count <= 3 },
    h("summary", {}, title),
    h("ul", {}, first.map((fault) => h("li", {}, fault))),
    count > first.length && h("p", {}, t("“petak chess pgn --check” lists them all.")));
}
