// The moves and scores of a collection's games from the position on a board.

import { useTool } from "../shell/api.js";
import { button, choice } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { reason } from "../shell/messages.js";
import { recall, remember } from "../shell/settings.js";
import { number, t } from "../shell/words.js";
import { collectionHash, files, recallPlace, rememberPlace } from "./open.js";
import { dataRow, dataTable, shareBar } from "./tables.js";

/** @import { Explored, Tally } from "./protocol.js" */

/**
 * Explores the collection that was used last. Without one, the element stays hidden.
 * @param {AbortSignal} signal
 * @param {(san: string) => unknown} onmove
 * @returns {{element: HTMLElement, show: (fen: string) => void}}
 */
export function explorer(signal, onmove) {
  const settings = recall("explorer", { open: true, colour: "" });
  const [title, sides, body] = [h("summary"), h("div"), h("div", { class: "stack" })];
  const element = h("details", { class: "explorer", hidden: true, open: settings.open }, title, h("div", { class: "stack" }, sides, body));
  let [name, fen, colour] = ["", "", ""];
  let asking = new AbortController();

  /** @param {Partial<typeof settings>} changes */
  function change(changes) {
    remember("explorer", Object.assign(settings, changes));
    colour = changes.colour ?? colour;
    refresh();
  }

  async function refresh() {
    asking.abort();
    asking = new AbortController();
    if (!name || !fen || !element.open) return;
    const [selection, current] = [{ name, filter: { colour }, fen }, AbortSignal.any([signal, asking.signal])];
    body.ariaBusy = "true";
    const answer = await useTool("collection", "explore", selection, current).catch((error) => h("p", { class: "notice bad" }, reason(error)));
    if (current.aborted) return;
    body.ariaBusy = "false";
    // A move of an earlier position must not be played in this one.
    const play = (/** @type {string} */ san) => selection.fen === fen && onmove(san);
    const listGames = () => {
      rememberPlace({ ...recallPlace(name), ...selection, page: 0 });
      location.hash = collectionHash(name);
    };
    const focused = body.contains(document.activeElement);
    fill(body, answer instanceof Element ? answer : sequels(answer, play, listGames),
      h("a", { class: "small", href: collectionHash(name) }, t("Back to the collection")));
    if (focused) (body.querySelector("button") ?? title).focus({ preventScroll: true });
  }

  async function begin() {
    const kept = await files.list();
    name = (kept.find((file) => file.name === recallPlace().name) ?? kept[0])?.name ?? "";
    if (!name) return;
    fill(title, t("Played in %s", name));
    element.hidden = false;
    const { player } = await useTool("collection", "open", name, signal);
    if (player) {
      colour = settings.colour;
      fill(sides, choice(t("Games of %s", player), [["", t("filter|All")], ["white", t("As White")], ["black", t("As Black")]],
        colour, (colour) => change({ colour })));
    }
    await refresh();
  }

  element.ontoggle = () => element.open !== settings.open && change({ open: element.open });
  begin();
  return {
    element,
    show(shown) {
      if (shown === fen) return;
      fen = shown;
      refresh();
    },
  };
}

/**
 * @param {Explored} explored
 * @param {(san: string) => unknown} play
 * @param {() => void} listGames
 */
function sequels({ tally, moves }, play, listGames) {
  const rows = moves.map((move) => dataRow(
    h("button", { type: "button", class: "text-button", title: move.opening.name || null, onclick: () => play(move.san) }, move.san),
    number(move.tally.games), resultBar(move.tally)));
  return [
    tally.games === 0 && h("p", { class: "muted small" }, t("No game reaches this position.")),
    rows.length > 0 && dataTable(t("Moves from this position"), [t("column|Move"), t("column|Games"), t("White, draw, Black")], rows),
    tally.games > 0 && button(t("List the games (%d)", tally.games), listGames),
  ];
}

/** @param {Tally} tally */
function resultBar({ white, draws, black }) {
  return shareBar(t("White won %d, %d were drawn, Black won %d", white, draws, black), { white, drawn: draws, black });
}
