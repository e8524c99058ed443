import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick a promise that fails is shown to the player
 * @param {{icon?: IconName, bare?: boolean, tone?: "primary" | "quiet" | "danger"}} [look]
 *   a bare button shows its icon alone
 */
export function button(label, onclick, look = {}) {
  const classes = ["button", look.tone, look.bare && "bare"].filter(Boolean).join(" ");
  const name = look.bare ? label : null;
  return h("button", { type: "button", class: classes, title: name, "aria-label": name, onclick },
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
