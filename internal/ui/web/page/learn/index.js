// The lessons: "#/learn" lists them, and "#/learn/routes" is one.

import { loadSprite } from "../shell/api.js";
import { fill, h, svg } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { board } from "./board.js";
import { brute } from "./brute.js";
import { chasers } from "./chasers.js";
import { showLesson } from "./lesson.js";
import { pairings } from "./pairings.js";
import { routes } from "./routes.js";
import { search } from "./search.js";
import { surround } from "./surround.js";

/** @import { Lesson } from "./lesson.js" */

/** @type {Lesson<any>[]} */
const lessons = [brute, pairings, chasers, routes, surround, board, search];

/** @type {import("../shell/main.js").Screen} */
export async function mount(root, [name], signal) {
  await Promise.all([loadSprite("mahjong"), loadSprite("chase"), loadSprite("chess")]);
  signal.throwIfAborted();
  if (!name) return showContents(root);
  const number = lessons.findIndex((lesson) => lesson.name === name);
  if (number < 0) throw new Error(t("there is no such page"));
  await showLesson(root, lessons, number, signal);
}

/** @param {string} symbol */
function emblem(symbol) {
  const drawing = symbol.startsWith("tile-")
    ? svg("g", { transform: "translate(14 3)" }, svg("use", { href: "#tile-body", fill: "#fdfaee" }), svg("use", { href: `#${symbol}` }))
    : svg("use", { href: `#${symbol}`, width: 92, height: 92 });
  return svg("svg", { viewBox: "0 0 92 92", "aria-hidden": true }, drawing);
}

/** @param {HTMLElement} root */
function showContents(root) {
  fill(root, h("div", { class: "sheet learn" },
    h("header", {}, h("h1", {}, t("Watch the algorithms think")),
      h("p", {}, t("Step through the code that plays these games, forward and back, on a position of your own. Then see how far the textbook method is from the best one."))),
    h("ol", { class: "contents" }, lessons.map((lesson, i) => h("li", {},
      h("a", { class: "card", href: `#/learn/${lesson.name}` }, emblem(lesson.emblem),
        h("div", {}, h("h2", {}, `${i + 1}. ${lesson.title}`), h("p", { class: "muted small" }, lesson.summary)))))),
    h("section", { class: "stack" }, h("h2", {}, t("learn|Write your own")),
      h("p", { class: "muted" }, t("In a terminal, your own program can join the comparison, in any language. The source has starters in Python and Go, in examples/own.")),
      h("pre", {}, "petak chase compare manor --with 'python3 chaser.py'\npetak mahjong compare --players --with 'python3 player.py'"))));
}
