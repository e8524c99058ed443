// The choices for a new game, the rules, and the games to continue.

import { listGames, startGame } from "../shell/api.js";
import { button, choice, field } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { savesList } from "../shell/saves.js";
import { recall, remember } from "../shell/settings.js";
import { t } from "../shell/words.js";
import { hasExit, hasGuard } from "./draft.js";
import { miniature } from "./field.js";
import { creature } from "./figure.js";
import { openMap } from "./open-map.js";
import { stealthBests } from "./tally.js";
import { capital, mazeRules, paces, speciesOf, stealthRules } from "./words.js";

/** @import { Catalogue, Options } from "./protocol.js" */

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
    fill(saves, games.length > 0 && [h("h2", {}, t("Continue")), savesList(games, refresh)]);
  };
  await refresh();
  fill(root, h("div", { class: "sheet chase-lobby" },
    h("header", {}, h("h1", {}, t("Chase")), h("p", {}, t("One rabbit, enemies that are cleverer in each maze, and guards to sneak past."))),
    form(catalogue),
    stealthLevels(catalogue),
    saves,
    h("div", { class: "columns" },
      h("section", { class: "card stack small" }, h("h2", {}, t("How to play")), mazeRules.map((rule) => h("p", {}, rule))),
      h("section", { class: "card stack small" },
        h("h2", {}, t("The workshop")),
        h("p", {}, t("Draw a maze or open a map, place enemies, and watch the kinds hunt side by side. It tells you exactly whether they can catch a player who never errs, and whether an exit can be reached unseen.")),
        h("div", { class: "parade" }, catalogue.species.map(({ kind }) => creature(kind))),
        h("a", { class: "button", href: "#/chase/workshop" }, icon("rename"), t("Open the workshop"))))));
}

/** @param {Catalogue} catalogue */
function form(catalogue) {
  const chosen = recall("chase", defaults);
  const choose = (/** @type {Partial<typeof defaults>} */ changes) => remember("chase", Object.assign(chosen, changes));
  const begin = (/** @type {Options} */ map) => startGame("chase", { ...map, pace: chosen.pace, enemies: chosen.kind ? [chosen.kind] : [] });
  /** @type {HTMLSelectElement} */
  const kinds = h("select", { onchange: () => choose({ kind: kinds.value }) }, h("option", { value: "" }, t("Each maze's own")),
    catalogue.species.map(({ kind, label, creature }) => h("option", { value: kind, selected: kind === chosen.kind }, `${capital(creature)} (${label})`)));
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    return begin({ maze: chosen.maze });
  };
  return h("form", { class: "card stack", "aria-label": t("New game"), onsubmit: submit },
    h("fieldset", { class: "field" }, h("legend", { class: "label" }, t("Start in")),
      h("div", { class: "mazes" }, catalogue.mazes.map((maze, rung) => h("label", {},
        h("input", { type: "radio", name: "maze", checked: maze.name === chosen.maze, onchange: () => choose({ maze: maze.name }) }),
        miniature(maze, rung),
        h("span", {}, creature(maze.enemies[0].kind), h("strong", {}, maze.title),
          h("span", { class: "unseen" }, ` (${speciesOf(catalogue, maze.enemies[0].kind).creature})`)))))),
    h("div", { class: "settings" },
      choice(t("Pace"), [[paces.gentle, t("Gentle")], [paces.normal, t("pace|Normal")], [paces.swift, t("Swift")], [0, t("Turn by turn")]], chosen.pace, (pace) => choose({ pace })),
      field(t("Enemies"), kinds),
      button(t("Play a map file"), () => openMap((sketch) => (hasExit(sketch) && hasGuard(sketch) ? startGame("chase", { sketch, rules: "stealth" }) : begin({ sketch, rules: "arcade" }))), { icon: "upload" }),
      h("button", { class: "button primary start" }, t("Play"))));
}

/** @param {Catalogue} catalogue */
function stealthLevels(catalogue) {
  const bests = stealthBests();
  return h("section", { class: "card stack" }, h("h2", {}, t("Sneak past the guards")), h("p", { class: "small muted" }, stealthRules[0]),
    h("div", { class: "levels" }, catalogue.stealth.map((level, rung) =>
      fill(button(level.title, () => startGame("chase", { maze: level.name })),
        miniature(level, rung), h("strong", {}, level.title), h("span", { class: "small muted" }, rung in bests && t("Out in %d turns", bests[rung]))))));
}
