// The frame of a game in progress: its stage, and a panel with its name, its help and its file.

import { button } from "./controls.js";
import { dialog } from "./dialogs.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { shortcuts } from "./keys.js";
import { sentence } from "./messages.js";
import { rename, save } from "./saves.js";
import { t } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { LiveGame } from "./live.js" */

/**
 * @typedef {object} Help
 * @property {string[]} rules a few lines
 * @property {[key: string, action: string][]} keys
 */

/**
 * @template {keyof Protocols} G
 * @param {LiveGame<G>} live
 * @param {AbortSignal} signal
 * @param {{stage: Child | Child[], panel: Child[], help: Help}} parts
 */
export function table(live, signal, { stage, panel, help }) {
  const title = h("h1");
  const status = h("p", { class: "muted small status" });
  const trouble = h("p", { class: "notice bad", role: "alert" });
  live.watch((state) => {
    write(title, state.name || state.title);
    write(status, state.status);
    write(trouble, state.trouble ? sentence(state.trouble) : "");
    document.title = `${title.textContent} · Petak`;
  });
  const explain = () => {
    if (live.state.realTime) live.pause(true);
    dialog(t("How to play"), helpText(help));
  };
  shortcuts(signal, { "?": explain });
  const look = /** @type {const} */ ({ bare: true, tone: "quiet" });
  return h("div", { class: `table ${live.state.game}` },
    h("section", { class: "stage", tabindex: -1, "aria-label": t("Board") }, stage),
    h("aside", { class: "card panel", "aria-label": t("Game") },
      h("header", {}, h("div", {}, title, status), button(t("How to play"), explain, { ...look, icon: "help" })),
      trouble,
      panel,
      h("footer", { class: "row spread" },
        h("a", { class: "button quiet", href: `#/${live.state.game}` }, icon("add"), t("New game")),
        h("div", {},
          button(t("Rename this game"), () => rename(live.state), { ...look, icon: "rename" }),
          button(t("Export this game"), () => save(live.state), { ...look, icon: "download" })))));
}

/** @param {Help} help */
export function helpText({ rules, keys }) {
  return [
    ...rules.map((rule) => h("p", {}, rule)),
    h("dl", { class: "keys" }, keys.flatMap(([key, action]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, action)])),
  ];
}

/**
 * Leaves the same text alone, which a screen reader would say again.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) fill(element, text);
}
