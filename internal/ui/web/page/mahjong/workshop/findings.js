// What the solver and the fair player make of the drawing, asked again after each edit.

import { useTool } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { fill, h } from "../../shell/dom.js";
import { reason } from "../../shell/messages.js";
import { t } from "../../shell/words.js";
import { placeName } from "./canvas.js";

/** @import { Findings } from "../protocol.js" */
/** @import { Canvas } from "./canvas.js" */
/** @import { Draft, Slot } from "./draft.js" */

/** A stroke makes many edits, and only the last is worth examining. */
const quietMs = 200;

/**
 * @param {Draft} draft
 * @param {Canvas} canvas
 * @param {AbortSignal} signal
 */
export function findings(draft, canvas, signal) {
  const verdict = h("div", { class: "notice stack findings", role: "status" });
  const worst = h("div", { class: "stack worst" });
  let asking = new AbortController();
  /** @type {Slot[] | null} */
  let examined = null;

  /** @param {Slot[]} slots @param {AbortSignal} until */
  async function examine(slots, until) {
    await new Promise((resolve) => setTimeout(resolve, quietMs));
    const found = await useTool("mahjong", "examine", { slots }, until);
    until.throwIfAborted();
    canvas.findings = found;
    canvas.draw();
    show(found.lines, slots.length === 0 ? "" : toneOf(found));
    fill(worst, found.worst.length > 0 && [
      h("h2", {}, t("Slots that cause losses")),
      h("p", { class: "small muted" }, t("The redder a tile, the more often it was locked when a game was lost.")),
      ...found.worst.map((i, rank) => button(`${"ABCDEF"[rank]} · ${placeName(slots[i])} · ${Math.round(100 * found.blame[i])}%`, () => {
        canvas.moveTo(slots[i]);
        canvas.element.focus();
      }, { tone: "quiet" })),
    ]);
  }

  /** @param {string[]} lines @param {string} tone */
  function show(lines, tone) {
    verdict.className = `notice stack findings ${tone}`;
    verdict.ariaBusy = "false";
    fill(verdict, lines.map((line) => h("p", {}, line)));
  }

  draft.watch(() => {
    const { slots } = draft.sheet;
    if (slots === examined) return;
    examined = slots;
    canvas.findings = null;
    verdict.ariaBusy = "true";
    fill(worst);
    asking.abort();
    asking = new AbortController();
    const until = AbortSignal.any([signal, asking.signal]);
    examine(slots, until).catch((error) => until.aborted || show([reason(error)], "warn"));
  });
  return [verdict, worst];
}

/** @param {Findings} found */
function toneOf({ playable, floating }) {
  if (!playable) return "bad";
  return floating.length > 0 ? "warn" : "good";
}
