// Saved games in a list, and what can be done with one.

import { deleteGame, exportGame, gameHash, gamePath, renameGame } from "./api.js";
import { button } from "./controls.js";
import { askText, confirmed } from "./dialogs.js";
import { fixture, h } from "./dom.js";
import { download } from "./files.js";
import { sentence } from "./messages.js";

/** @import { Listing, Summary } from "./api.js" */

/** @param {Summary} game */
export async function rename(game) {
  const name = await askText("Name this game", "Name", game.name);
  if (name !== null) await renameGame(game.id, name);
}

/** @param {Summary} game */
export async function save(game) {
  download(`${game.id}.petak`, await exportGame(game.id));
}

/**
 * @param {Listing[]} games
 * @param {() => unknown} onchange called once a game has been renamed or deleted
 */
export function savesList(games, onchange) {
  return h("ul", { class: "saves" }, games.map((game) => {
    const label = game.name || game.title || game.id;
    // The list is made anew, which would send a keyboard back to the top of the page.
    const changed = async () => {
      await onchange();
      const same = document.querySelector(`.save[data-id="${CSS.escape(game.id)}"] button`) ?? document.querySelector(".save a");
      (same instanceof HTMLElement ? same : fixture("main")).focus({ preventScroll: true });
    };
    /**
     * @param {string} verb
     * @param {"rename" | "download" | "delete"} icon
     * @param {(game: Listing) => Promise<unknown>} act
     */
    const action = (verb, icon, act) => button(`${verb} ${label}`, () => act(game), { icon, bare: true, tone: "quiet" });
    const remove = action("Delete", "delete", async () => {
      if (!(await confirmed("Delete this game?", `“${label}” will be gone for good.`, "Delete"))) return;
      await deleteGame(game.id);
      await changed();
    });
    if (game.problem) return h("li", { class: "card save damaged" }, problem(game.file, game.problem), remove);
    return h("li", { class: "card save", "data-id": game.id }, link(game, label),
      action("Rename", "rename", () => rename(game).then(changed)), action("Export", "download", save), remove);
  }));
}

/**
 * @param {Listing} game
 * @param {string} label
 */
function link(game, label) {
  return h("a", { href: gameHash(game.game, game.id) },
    h("img", { src: `${gamePath(game.id)}/picture?at=${encodeURIComponent(game.changed)}`, alt: "", loading: "lazy" }),
    h("div", {},
      h("strong", {}, label),
      h("p", { class: "small" }, game.status),
      h("p", { class: "small muted" }, game.checkpoint && "Checkpoint · ", ago(game.changed))));
}

/**
 * @param {string} file
 * @param {string} why
 */
function problem(file, why) {
  return h("div", {}, h("div", {},
    h("strong", {}, "This file cannot be opened, and has been left as it is"),
    h("p", { class: "small" }, file),
    h("p", { class: "small" }, sentence(why))));
}

/** @param {string} date */
function ago(date) {
  const minutes = (Date.now() - Date.parse(date)) / 60_000;
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (minutes < 1) return "just now";
  if (minutes < 60) return words.format(-Math.floor(minutes), "minute");
  if (minutes < 24 * 60) return words.format(-Math.floor(minutes / 60), "hour");
  return new Date(date).toLocaleDateString(undefined, { dateStyle: "medium" });
}
