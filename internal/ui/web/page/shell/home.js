import { importGame, listGames } from "./api.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { chooseFile } from "./files.js";
import { toast } from "./messages.js";
import { savesList } from "./saves.js";
import { getStored, setStored } from "./stored.js";
import { inBrowser } from "./transport.js";
import { t } from "./words.js";

/** @import { Listing } from "./protocol.js" */

const covers = [
  { game: "mahjong", name: t("Mahjong"), about: t("Clear the tiles in pairs, on deals that can be won.") },
  { game: "chess", name: t("Chess"), about: t("Play a friend or the computer, then see where it turned.") },
  { game: "chase", name: t("Chase"), about: t("Outrun enemies that hunt, remember and surround.") },
];

/** How many games a list shows before it asks. */
const firstShown = 8;

/** @type {import("./main.js").Screen} */
export async function mount(root) {
  const saves = h("div", { class: "stack" });
  const refresh = async () => {
    const games = await listGames();
    const open = games.filter((game) => !game.over);
    const finished = games.filter((game) => game.over);
    fill(saves,
      h("div", { class: "row spread" }, h("h2", {}, t("Continue")), button(t("Import a game"), importOne, { icon: "upload", tone: "quiet" })),
      open.length ? shortList("open", open, refresh) : h("p", { class: "muted" }, t("Every move is saved as you make it. Games that you leave unfinished wait here.")),
      finished.length > 0 && [h("h2", { class: "later" }, t("Finished")), shortList("finished", finished, refresh)]);
  };
  const importOne = async () => {
    const file = await chooseFile();
    if (!file) return;
    const note = await importGame(file).catch((error) => Promise.reject(new Error(`${file.name}: ${error.message}`)));
    toast(note ? t("Imported %s, but %s", file.name, note) : t("Imported %s", file.name));
    await refresh();
  };
  fill(root, h("div", { class: "sheet" },
    h("header", {},
      h("h1", {}, t("Can this still be won?")),
      h("p", {}, t("Three games that know the answer, and can show you the move that lost."))),
    h("div", { class: "covers" }, covers.map(({ game, name, about }) =>
      h("a", { class: "card cover", href: `#/${game}` },
        h("img", { src: `art/${game}/cover.svg`, alt: "" }),
        h("div", {}, h("h2", {}, name), h("p", { class: "muted" }, about))))),
    h("p", {}, h("a", { href: "#/learn" }, t("Watch the algorithms think, a step at a time"))),
    saves,
    inBrowser && h("p", { class: "small muted" }, t("Your games are kept in this browser alone, and go if its data is cleared. Export one to keep it elsewhere."))));
  await refresh();
}

/**
 * @param {string} name under which this tab remembers that the list is shown whole
 * @param {Listing[]} games
 * @param {() => unknown} onchange
 */
function shortList(name, games, onchange) {
  const key = `whole.${name}`;
  const whole = getStored(key, "sessionStorage");
  const shown = games.filter((game, i) => i < firstShown || game.problem || whole);
  const more = button(t("Show all %d", games.length), () => {
    setStored(key, "true", "sessionStorage");
    fill(list, savesList(games, onchange)).querySelectorAll("a")[firstShown]?.focus({ preventScroll: true });
  }, { tone: "quiet" });
  /** @type {HTMLElement} */
  const list = h("div", { class: "stack" }, savesList(shown, onchange), shown.length < games.length && more);
  return list;
}
