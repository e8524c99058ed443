// Saved games in a list, and what can be done with one.

import { deleteGame, exportGame, gameHash, gamePicture, renameGame } from "./api.js";
import { button } from "./controls.js";
import { askText, confirmed } from "./dialogs.js";
import { fixture, h } from "./dom.js";
import { download } from "./files.js";
import { sentence } from "./messages.js";
import { language, t } from "./words.js";

/** @import { Listing } from "./protocol.js" */

/** @param {{id: string, name: string}} game */
export async function rename(game) {
  const name = await askText(t("Name this game"), t("Name"), game.name);
  if (name !== null) await renameGame(game.id, name);
}

/** @param {{id: string, name: string}} game */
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
     * @param {string} name
     * @param {"rename" | "download" | "delete"} icon
     * @param {(game: Listing) => Promise<unknown>} act
     */
    const action = (name, icon, act) => button(name, () => act(game), { icon, bare: true, tone: "quiet" });
    const remove = action(t("Delete %s", label), "delete", async () => {
      if (!(await confirmed(t("Delete this game?"), t("“%s” will be gone for good.", label), t("Delete")))) return;
      await deleteGame(game.id);
      await changed();
    });
    if (game.problem) return h("li", { class: "card save damaged" }, problem(game.file, game.problem), remove);
    return h("li", { class: "card save", "data-id": game.id }, link(game, label),
      action(t("Rename %s", label), "rename", () => rename(game).then(changed)), action(t("Export %s", label), "download", save), remove);
  }));
}

/**
 * @param {Listing} game
 * @param {string} label
 */
function link(game, label) {
  return h("a", { href: gameHash(game.game, game.id) },
    picture(game.id),
    h("div", {},
      h("strong", {}, label),
      h("p", { class: "small" }, game.status),
      h("p", { class: "small muted" }, game.checkpoint && `${t("Checkpoint")} · `, ago(game.changed))));
}

/** Each picture costs a replay of its game, so it is asked for only once it comes into view. */
const inView = new IntersectionObserver((sightings) => {
  for (const { target, isIntersecting } of sightings) {
    if (!isIntersecting || !(target instanceof HTMLImageElement)) continue;
    inView.unobserve(target);
    target.onload = () => URL.revokeObjectURL(target.src);
    // A game that has gone meanwhile just has no picture.
    gamePicture(target.dataset.game ?? "").then((blob) => (target.src = URL.createObjectURL(blob)), () => {});
  }
}, { rootMargin: "200px" });

/** @param {string} id */
function picture(id) {
  const image = h("img", { alt: "", "data-game": id });
  inView.observe(image);
  return image;
}

/**
 * @param {string} file
 * @param {string} why
 */
function problem(file, why) {
  return h("div", {}, h("div", {},
    h("strong", {}, t("This file cannot be opened, and has been left as it is")),
    h("p", { class: "small" }, file),
    h("p", { class: "small" }, sentence(why))));
}

/** @param {string} date */
function ago(date) {
  const minutes = (Date.now() - Date.parse(date)) / 60_000;
  const words = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  if (minutes < 1) return t("just now");
  if (minutes < 60) return words.format(-Math.floor(minutes), "minute");
  if (minutes < 24 * 60) return words.format(-Math.floor(minutes / 60), "hour");
  return new Date(date).toLocaleDateString(language, { dateStyle: "medium" });
}
