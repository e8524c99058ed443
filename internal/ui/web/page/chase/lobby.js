// The choices for a new game, the rules, and the games to continue.

import { listGames, startGame } from "../shell/api.js";
import { button, choice, field } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { savesList } from "../shell/saves.js";
import { recall, remember } from "../shell/settings.js";
import { Field } from "./field.js";
import { creature } from "./figure.js";
import { openMap } from "./open-map.js";
import { capital, help, paces, speciesOf } from "./words.js";

/** @import { Catalogue, Sketch } from "./types.js" */

/** An empty kind leaves each maze its own. */
const defaults = { maze: "orchard", pace: paces.normal, kind: "" };

/**
 * @param {HTMLElement} root
 * @param {Catalogue} catalogue
 */
export async function lobby(root, catalogue) {
  const saves = h("section", { class: "stack" });
  const refresh = async () => {
    const games = (await listGames()).filter(({ game, over }) => game === "chase" && !over);
    fill(saves, games.length > 0 && [h("h2", {}, "Continue"), savesList(games, refresh)]);
  };
  await refresh();
  fill(root, h("div", { class: "sheet chase-lobby" },
    h("header", {}, h("h1", {}, "Chase"), h("p", {}, "One rabbit, six mazes, and enemies that are cleverer in each.")),
    form(catalogue),
    saves,
    h("div", { class: "columns" },
      h("section", { class: "card stack small" }, h("h2", {}, "How to play"), help.rules.slice(0, 3).map((rule) => h("p", {}, rule))),
      h("section", { class: "card stack small" },
        h("h2", {}, "The workshop"),
        h("p", {}, "Draw a maze or open a map, place enemies, and watch the kinds hunt side by side. It tells you exactly whether they can catch a player who never errs."),
        h("div", { class: "parade" }, catalogue.species.map(({ kind }) => creature(kind))),
        h("a", { class: "button", href: "#/chase/workshop" }, icon("rename"), "Open the workshop")))));
}

/** @param {Catalogue} catalogue */
function form(catalogue) {
  const chosen = recall("chase", defaults);
  const choose = (/** @type {Partial<typeof defaults>} */ changes) => remember("chase", Object.assign(chosen, changes));
  const begin = (/** @type {object} */ map) => startGame("chase", { ...map, pace: chosen.pace, enemies: chosen.kind ? [chosen.kind] : [] });
  /** @type {HTMLSelectElement} */
  const kinds = h("select", { onchange: () => choose({ kind: kinds.value }) }, h("option", { value: "" }, "Each maze's own"),
    catalogue.species.map(({ kind, creature }) => h("option", { value: kind, selected: kind === chosen.kind }, `${capital(creature)} (${kind})`)));
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    return begin({ maze: chosen.maze });
  };
  return h("form", { class: "card stack", "aria-label": "New game", onsubmit: submit },
    h("fieldset", { class: "field" }, h("legend", { class: "label" }, "Start in"),
      h("div", { class: "mazes" }, catalogue.mazes.map((maze, rung) => h("label", {},
        h("input", { type: "radio", name: "maze", checked: maze.name === chosen.maze, onchange: () => choose({ maze: maze.name }) }),
        miniature(maze, rung),
        h("span", {}, creature(maze.enemies[0].kind), h("strong", {}, capital(maze.name)),
          h("span", { class: "unseen" }, `, against the ${speciesOf(catalogue, maze.enemies[0].kind).creature}`)))))),
    h("div", { class: "settings" },
      choice("Pace", [[paces.gentle, "Gentle"], [paces.normal, "Normal"], [paces.swift, "Swift"], [0, "Turn by turn"]], chosen.pace, (pace) => choose({ pace })),
      field("Enemies", kinds),
      button("Play a map file", () => openMap((sketch) => begin({ sketch, rules: "arcade" })), { icon: "upload" }),
      h("button", { class: "button primary start" }, "Play")));
}

/** @type {(maze: Sketch, rung: number) => HTMLElement} */
function miniature(maze, rung) {
  const picture = new Field();
  picture.build(maze.rows, rung);
  picture.feed(maze.rows);
  picture.stand(maze);
  return h("div", { class: "miniature" }, picture.element);
}
