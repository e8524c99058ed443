// Changing the tree: a move's comments and glyphs, and raising or deleting its line.

import { button, field } from "../shell/controls.js";
import { confirmed, dialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { numbered } from "./names.js";

/** @import { Node } from "./protocol.js" */
/** @import { Viewer } from "./viewer.js" */

/** @type {[number: number, symbol: string, meaning: string][]} */
const glyphs = [
  [3, "!!", t("Brilliant move")], [1, "!", t("Good move")], [5, "!?", t("Interesting move")],
  [6, "?!", t("Dubious move")], [2, "?", t("glyph|Mistake")], [4, "??", t("glyph|Blunder")],
  [13, "∞", t("Unclear position")], [18, "+−", t("White is winning")], [16, "±", t("White is better")],
  [14, "+=", t("White is slightly better")], [10, "=", t("Equal position")], [15, "=+", t("Black is slightly better")],
  [17, "∓", t("Black is better")], [19, "−+", t("Black is winning")],
];

/**
 * Opens the notes of the move on the board. What is typed is saved however the dialog closes.
 * @param {Viewer} viewer
 */
export function annotate(viewer) {
  const { node, tree } = viewer;
  const starts = tree.variationStarts(node);
  /** @type {["before" | "comment" | "after", string, unknown][]} */
  const places = [
    ["before", t("Before the move"), node.before || starts[0] === node],
    ["comment", t("Comment"), true],
    ["after", t("After the variation"), node.after],
  ];
  const texts = places.filter(([, , shown]) => shown).map(([name, label]) =>
    ({ name, label, input: h("textarea", { rows: name === "comment" ? 4 : 2, maxlength: 5000, class: "prose" }, node[name]) }));
  const then = (/** @type {() => Promise<unknown>} */ act) => () => {
    box.addEventListener("close", act);
    box.close();
  };
  const box = dialog(node.san ? t("Notes on %s", numbered(node)) : t("Notes on the game"),
    texts.map(({ label, input }) => field(label, input)),
    node.san && glyphButtons(viewer, node),
    h("div", { class: "row actions" },
      node.san && button(t("Delete from here"), then(() => remove(viewer, node)), { icon: "delete" }),
      starts.length > 1 && button(t("Make it the main line"), then(() => raise(viewer, "mainline"))),
      button(t("Done"), () => box.close(), { tone: "primary" })));
  box.addEventListener("close", () => {
    for (const { name, input } of texts) if (input.value !== input.defaultValue) void viewer.edit(name, input.value, node);
  });
  texts.find(({ name }) => name === "comment")?.input.focus();
}

/**
 * @param {Viewer} viewer
 * @param {Node} node
 */
function glyphButtons(viewer, node) {
  const own = (node.glyphs ?? []).filter(({ number }) => !glyphs.some(([known]) => known === number));
  const all = [...glyphs, ...own.map(({ number, symbol }) => /** @type {const} */ ([number, symbol, symbol]))];
  const buttons = all.map(([number, symbol, meaning]) =>
    h("button", { type: "button", class: "button", title: meaning, "aria-label": meaning, onclick: () => viewer.edit("glyph", String(number), node).then(update) }, symbol));
  const update = () => all.forEach(([number], i) => {
    buttons[i].ariaPressed = String(Boolean(viewer.tree.find(node.id)?.glyphs?.some((glyph) => glyph.number === number)));
  });
  update();
  return h("div", { class: "chess-glyphs", role: "group", "aria-label": t("Symbols") }, buttons);
}

/**
 * Raises the variation on the board, and asks first if that changes the game itself.
 * @param {Viewer} viewer
 * @param {"promote" | "mainline"} how
 */
export async function raise(viewer, how) {
  const { node, tree } = viewer;
  const changesGame = how === "mainline" || tree.variationStarts(node).length === 1;
  const consequence = t("The game goes on from the end of this line. Its present moves and their result stay, as a variation.");
  if (!changesGame || (await confirmed(t("Make this the main line?"), consequence, t("Make it the main line")))) await viewer.edit(how, "", node);
}

/**
 * @param {Viewer} viewer
 * @param {Node} node
 */
export async function remove(viewer, node) {
  const consequence = t("%s and all that follows it will be gone, with their notes.", numbered(node));
  if (await confirmed(t("Delete these moves?"), consequence, t("Delete"))) await viewer.edit("delete", "", node);
}
