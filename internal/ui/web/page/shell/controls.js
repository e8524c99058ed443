import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/** Whether the last click began an action that a double click must not repeat. */
let began = false;

// By the second click the button may be gone, and another stand in its place.
addEventListener("click", (event) => {
  if (began && event.detail > 1) {
    event.stopPropagation();
    event.preventDefault();
  } else {
    began = false;
  }
}, { capture: true });

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick a promise that fails is shown to the player. Until
 *   a promise settles, and for the second half of a double click, the button does nothing more
 * @param {{icon?: IconName, bare?: boolean, tone?: "primary" | "quiet" | "danger", repeats?: boolean}} [look]
 *   a bare button shows its icon alone; one that repeats, such as Undo, acts at every click
 */
export function button(label, onclick, look = {}) {
  const classes = ["button", look.tone, look.bare && "bare"].filter(Boolean).join(" ");
  const name = look.bare ? label : null;
  let busy = false;
  const once = async (/** @type {MouseEvent} */ event) => {
    if (busy) return;
    const result = onclick(event);
    if (!(result instanceof Promise)) return;
    busy = began = true;
    await result.finally(() => (busy = false));
  };
  return h("button", { type: "button", class: classes, title: name, "aria-label": name, onclick: look.repeats ? onclick : once },
    look.icon && icon(look.icon), !look.bare && label);
}

/**
 * An on-off switch.
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} onchange
 */
export function toggle(label, on, onchange) {
  const input = h("input", { type: "checkbox", role: "switch", checked: on });
  input.onchange = () => onchange(input.checked);
  return h("label", { class: "switch" }, label, input);
}

let groups = 0;

/**
 * A row of options of which one is chosen.
 * @template T
 * @param {string} label
 * @param {[value: T, text: string][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} onchange
 */
export function choice(label, options, chosen, onchange) {
  const name = `choice-${groups++}`;
  return h("fieldset", { class: "field" },
    h("legend", { class: "label" }, label),
    h("div", { class: "choices" }, options.map(([value, text]) =>
      h("label", {}, h("input", { type: "radio", name, checked: value === chosen, onchange: () => onchange(value) }), text))));
}

/**
 * Puts a label over an input.
 * @param {string} label
 * @param {HTMLElement} input
 */
export function field(label, input) {
  return h("label", { class: "field" }, h("span", { class: "label" }, label), input);
}

/**
 * A row of named numbers, such as the time and the score.
 * @param {Record<string, Child>} values
 */
export function figures(values) {
  return h("dl", { class: "figures" },
    Object.entries(values).map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))));
}
