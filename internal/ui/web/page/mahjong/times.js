import { h } from "../shell/dom.js";
import { clockText } from "../shell/messages.js";
import { language, t } from "../shell/words.js";

/** @import { Best } from "../shell/protocol.js" */

const shown = 5;

/**
 * A layout's best times.
 * @param {Best[]} times
 * @param {string} [id] a game to point out, wherever it stands
 */
export function timesList(times, id) {
  return h("ol", { class: "times figure" }, times.map((time, i) =>
    (i < shown || time.id === id) && h("li", { "aria-current": time.id === id || null },
      h("span", { class: "muted" }, i + 1), h("strong", {}, clockText(time.ms)),
      h("span", { class: "muted" }, time.id === id ? t("This game") : new Date(time.date).toLocaleDateString(language, { dateStyle: "medium" })))));
}
