// The choice of games, which the list, the report and the review all follow.

import { button, field } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";

/** @import { Filter } from "./protocol.js" */
/** @import { Context } from "./screen.js" */

/** @param {Context} context */
export function filterBar({ place, overview, go }) {
  const change = (/** @type {Filter} */ changes) => go({ filter: { ...place.filter, ...changes }, page: 0 });

  /**
   * @param {string} label
   * @param {keyof Filter} key
   * @param {string[][]} options each a value and its text
   */
  function menu(label, key, options) {
    const select = h("select", {}, [["", t("filter|All")], ...options].map(([value, text]) =>
      h("option", { value, selected: value === place.filter[key] }, text)));
    select.onchange = () => change({ [key]: select.value });
    return field(label, select);
  }

  const words = h("input", { type: "text", value: place.filter.words, placeholder: t("Name, event, year") });
  words.oninput = () => change({ words: words.value });
  const drawn = ["1/2-1/2", t("filter|Drawn")];
  const results = overview.player ? [["won", t("filter|Won")], drawn, ["lost", t("filter|Lost")]] : [["1-0", "1-0"], drawn, ["0-1", "0-1"]];
  /** @type {HTMLElement} */
  const position = h("p", { class: "notice row spread", hidden: !place.fen },
    t("Only the games that reach the position from the board."),
    button(t("Show the others too"), () => go({ fen: "", page: 0 }).then(() => position.remove())));
  return h("div", { class: "stack" },
    h("div", { class: "filters", role: "search" },
      field(t("filter|Search"), words),
      overview.player !== "" && menu(t("filter|Your colour"), "colour", [["white", t("column|White")], ["black", t("column|Black")]]),
      menu(t("column|Result"), "result", results),
      menu(t("column|Opening"), "family", overview.families.map((family) => [family, family]))),
    position);
}
