// The ways through a game other than its list: buttons that step, and a field for moves.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";

/** @import { Viewer } from "./viewer.js" */

/**
 * @param {Viewer} viewer
 * @param {() => void} flip
 */
export function stepper(viewer, flip) {
  const look = /** @type {const} */ ({ bare: true, tone: "quiet", repeats: true });
  const first = button(t("First move"), () => viewer.go(0), { ...look, icon: "first" });
  const previous = button(t("Previous move"), () => viewer.step(-1), { ...look, icon: "previous" });
  const next = button(t("Next move"), () => viewer.step(1), { ...look, icon: "next" });
  const last = button(t("Last move"), () => viewer.go(Infinity), { ...look, icon: "last" });
  viewer.watch(() => {
    first.disabled = previous.disabled = !viewer.frame.move;
    next.disabled = !viewer.node.children;
    last.disabled = viewer.atPresent;
  });
  return h("div", { class: "row fill stepper" }, button(t("Flip the board"), flip, { ...look, icon: "flip" }), first, previous, next, last);
}

/**
 * Goes round the moves that have been tried in the place of the one on the board.
 * @param {Viewer} viewer
 */
export function nextAlternative(viewer) {
  const all = viewer.tree.siblings(viewer.node);
  return viewer.visit(all[(all.indexOf(viewer.node) + 1) % all.length]);
}

/**
 * A field for moves in any notation.
 * @param {Viewer} viewer
 */
export function moveField(viewer) {
  const input = h("input", {
    type: "text", "aria-label": t("Type a move"), placeholder: t("Type a move"), maxlength: 40,
    autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "send",
    onkeydown: (event) => event.key === "Escape" && event.target.blur(),
  });
  const submit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    if (text) await viewer.enter(text);
  };
  return { input, form: h("form", { onsubmit: submit }, input) };
}
