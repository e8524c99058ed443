// Reviewing a collection: starting, pausing and progress.

import { useTool } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { selectionOf } from "./open.js";

/** @import { Progress, Selection } from "./protocol.js" */
/** @import { Context } from "./screen.js" */

/** The name of the collection whose review is being followed. */
let followed = "";

/** @type {((name: string, progress: Progress) => void) | undefined} the bar on the screen, if there is one */
let listener;

/**
 * Keeps a review going until it ends, also while the player looks at a game.
 * @param {Selection} selection
 */
async function follow(selection) {
  if (followed === selection.name) return;
  followed = selection.name;
  let progress = { done: 0, total: 0, running: true };
  try {
    while (progress.running) {
      progress = await useTool("collection", "review", { selection, action: "follow" });
      if (progress.running) listener?.(selection.name, progress);
    }
  } finally {
    if (followed === selection.name) followed = "";
    listener?.(selection.name, { ...progress, running: false });
  }
}

/**
 * @param {Context} context
 * @param {() => unknown} onreviewed is called when more games are done
 */
export function reviewBar({ place, signal }, onreviewed) {
  const [status, meter] = [h("p"), h("progress", { "aria-label": t("Games reviewed") })];
  /** @type {Progress} */
  let shown = { done: 0, total: 0, running: false };
  let asked = 0;
  const control = button("", () => ask(shown.running ? "stop" : "start"));
  const element = h("section", { class: "card review-bar" }, h("div", {}, status, meter), control);

  /** @param {"start" | "stop"} [action] */
  async function ask(action) {
    const turn = ++asked;
    const progress = await useTool("collection", "review", { selection: selectionOf(place), action });
    if (turn === asked) show(progress);
    if (progress.running) follow(selectionOf(place));
  }

  /** @param {Progress} progress */
  function show(progress) {
    const { done, total, running } = (shown = progress);
    element.hidden = total === 0;
    fill(status, running ? t("Reviewing: %s of %d games are done.", done, total) : t("%s of %d games are reviewed.", done, total));
    set(meter, { value: done, max: total });
    set(control, { class: running ? "button" : "button primary", hidden: !running && done === total });
    fill(control, running ? t("Pause") : done > 0 ? t("Review the rest") : t("Review these games"));
  }

  /** @type {typeof listener} */
  const listen = (name, progress) => {
    if (name !== place.name) return;
    const advanced = progress.done !== shown.done;
    if (progress.running) show(progress);
    else ask();
    if (advanced || !progress.running) onreviewed();
  };
  listener = listen;
  signal.addEventListener("abort", () => listener === listen && (listener = undefined));
  return { element, refresh: () => ask() };
}
