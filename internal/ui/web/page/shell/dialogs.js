import { button, field } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/** @import { Child } from "./dom.js" */

/** The second half of a double click must not close what the first has opened. */
const doubleClickMs = 500;

/**
 * Shows a modal dialog until it is closed, by Escape, by a click outside it or
 * by leaving the screen.
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function dialog(title, ...content) {
  /** @type {HTMLDialogElement} */
  const element = h("dialog", { "aria-label": title, onclose: () => element.remove() },
    h("div", { class: "stack" },
      h("div", { class: "row spread" }, h("h2", {}, title),
        button(t("Close"), () => element.close(), { icon: "close", bare: true, tone: "quiet" })),
      ...content));
  document.body.append(element);
  element.showModal();
  setTimeout(() => element.setAttribute("closedby", "any"), doubleClickMs);
  return element;
}

/**
 * @param {string} title
 * @param {Child} content
 * @param {string} action
 * @param {"primary" | "danger"} tone
 * @returns {Promise<boolean>} whether the action was chosen
 */
function question(title, content, action, tone) {
  const element = dialog(title, h("form", { method: "dialog", class: "stack" }, content,
    h("div", { class: "row actions" },
      button(t("Cancel"), () => element.close()),
      h("button", { class: `button ${tone}`, value: "yes" }, action))));
  return new Promise((resolve) => element.addEventListener("close", () => resolve(element.returnValue === "yes")));
}

/**
 * Asks before something that cannot be undone.
 * @param {string} title
 * @param {string} consequence
 * @param {string} action
 */
export function confirmed(title, consequence, action) {
  return question(title, h("p", {}, consequence), action, "danger");
}

/**
 * Asks for a line of text; null if the player cancels.
 * @param {string} title
 * @param {string} label
 * @param {string} value
 */
export async function askText(title, label, value) {
  const input = h("input", { type: "text", value, maxlength: 80, autofocus: true });
  return (await question(title, field(label, input), t("Save"), "primary")) ? input.value : null;
}
