import { importGame, listGames } from "./api.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { chooseFile } from "./files.js";
import { toast } from "./messages.js";
import { savesList } from "./saves.js";

/** @import { Listing } from "./api.js" */

const covers = [
  { game: "mahjong", name: "Mahjong", about: "Clear the tiles in pairs, on deals that can be won." },
  { game: "chess", name: "Chess", about: "Play a friend or the computer, then see where it turned." },
  { game: "chase", name: "Chase", about: "Outrun enemies that hunt, remember and surround." },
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
      h("div", { class: "row spread" }, h("h2", {}, "Continue"), button("Import a game", importOne, { icon: "upload", tone: "quiet" })),
      open.length ? shortList(open, refresh) : h("p", { class: "muted" }, "Every move is saved as you make it. Games that you leave unfinished wait here."),
      finished.length > 0 && [h("h2", { class: "later" }, "Finished"), shortList(finished, refresh)]);
  };
  const importOne = async () => {
    const file = await chooseFile();
    if (!file) return;
    await importGame(file).catch((error) => Promise.reject(new Error(`${file.name}: ${error.message}`)));
    toast(`Imported ${file.name}`);
    await refresh();
  };
  fill(root, h("div", { class: "sheet" },
    h("header", {},
      h("h1", {}, "Can this still be won?"),
      h("p", {}, "Three games that know the answer, and can show you the move that lost.")),
    h("div", { class: "covers" }, covers.map(({ game, name, about }) =>
      h("a", { class: "card cover", href: `#/${game}` },
        h("img", { src: `/art/${game}/cover.svg`, alt: "" }),
        h("div", {}, h("h2", {}, name), h("p", { class: "muted" }, about))))),
    saves));
  await refresh();
}

/**
 * @param {Listing[]} games
 * @param {() => unknown} onchange
 */
function shortList(games, onchange) {
  const shown = games.filter((game, i) => i < firstShown || game.problem);
  const more = button(`Show all ${games.length}`, () => fill(list, savesList(games, onchange)), { tone: "quiet" });
  /** @type {HTMLElement} */
  const list = h("div", { class: "stack" }, savesList(shown, onchange), shown.length < games.length && more);
  return list;
}
