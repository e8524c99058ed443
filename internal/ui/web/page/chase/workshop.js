// The workshop: draw or open a map, get the exact verdict, watch the enemies, and play it.

import { startGame, useTool } from "../shell/api.js";
import { button, field, toggle } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { shortcuts } from "../shell/keys.js";
import { reason, sentence } from "../shell/messages.js";
import { Draft, emptyRoom, mapText, resized, sample } from "./draft.js";
import { Editor } from "./editor.js";
import { Gallery } from "./gallery.js";
import { openMap } from "./open-map.js";
import { capital, count, paces } from "./words.js";

/** @import { Catalogue, Sketch, Verdict } from "./types.js" */

/** The server is asked once the drawing has rested for so many milliseconds. */
const restMs = 200;
const mostSide = 1024;

/**
 * @param {HTMLElement} root
 * @param {Catalogue} catalogue
 * @param {AbortSignal} signal
 */
export function workshop(root, catalogue, signal) {
  const draft = new Draft();
  const editor = new Editor(draft, catalogue);
  const gallery = new Gallery(catalogue, () => reconsider(), signal);
  const verdict = h("div", { class: "notice verdict", role: "status" });
  /** @type {(tone: string, headline: string, ...lines: (string | false)[]) => void} */
  const say = (tone, headline, ...lines) =>
    void fill(set(verdict, { class: `notice verdict ${tone}` }), h("strong", {}, headline), h("p", {}, lines.filter(Boolean).join(" ")));

  let work = new AbortController();
  /** @type {Sketch | undefined} */
  let judged;
  async function consider(/** @type {Sketch} */ sketch, /** @type {AbortSignal} */ wanted) {
    if (sketch !== judged) {
      say("", "Working out the verdict…");
      await new Promise((resolve) => setTimeout(resolve, restMs));
      /** @type {Verdict} */
      const answer = await useTool("chase", "verdict", sketch, wanted);
      wanted.throwIfAborted();
      judged = sketch;
      say(...verdictWords(answer, sketch.enemies.length));
      editor.showSafe(answer.safe ?? []);
    }
    await gallery.load(sketch, wanted);
  }
  function reconsider() {
    work.abort();
    work = new AbortController();
    const wanted = AbortSignal.any([signal, work.signal]);
    consider(draft.sketch, wanted).catch((error) => {
      if (wanted.aborted) return;
      say("warn", "There is no chase yet", reason(error));
      gallery.clear();
    });
  }
  draft.watch(() => {
    judged = undefined;
    reconsider();
  });

  const playIt = (/** @type {number} */ pace) => startGame("chase", { sketch: draft.sketch, pace, rules: pace ? "arcade" : "pursuit" });
  document.title = "Workshop · Petak";
  fill(root, h("div", { class: "chase-workshop" },
    h("div", { class: "bench" },
      h("section", { class: "stack", "aria-label": "Map" },
        h("header", { class: "row" }, h("h1", {}, "Workshop"), mapActions(draft, catalogue, signal)),
        h("div", { class: "easel" }, editor.element)),
      h("aside", { class: "card panel", "aria-label": "Tools" }, verdict, editor.palette(), mapSettings(draft),
        h("footer", { class: "row fill" },
          button("Play this map", () => playIt(paces.normal), { icon: "play", tone: "primary" }),
          button("Turn by turn", () => playIt(0))))),
    gallery.element));
}

/**
 * @param {Verdict} verdict
 * @param {number} enemies
 * @returns {[tone: string, headline: string, ...lines: (string | false)[]]}
 */
function verdictWords({ tooLarge, catchable, turns, table, safe, fewest }, enemies) {
  const extras = [
    table === enemies && (safe?.length ? `It would escape from the ${count(safe.length, "cell")} with a diamond.` : "No cell is safe."),
    fewest > 0 && `To catch it from every start takes ${count(fewest, "enemy", "enemies")}.`,
    table < enemies && (table ? `Below, perfect play heeds ${table} of the ${enemies} enemies, and no safe cells are drawn.` : "Below, perfect enemies play as a pack."),
  ];
  const bestPlay = "That is with best play on both sides.";
  if (tooLarge) return ["warn", "Too large for an exact verdict", sentence(tooLarge), ...extras];
  if (catchable) return ["bad", `The rabbit is caught in ${count(turns, "turn")}`, bestPlay, ...extras];
  return ["good", "The rabbit escapes for ever", bestPlay, ...extras];
}

/**
 * @param {Draft} draft
 * @param {Catalogue} catalogue
 * @param {AbortSignal} signal
 */
function mapActions(draft, catalogue, signal) {
  const starts = [sample, emptyRoom(), ...catalogue.mazes];
  /** @type {HTMLSelectElement} */
  const start = h("select", { "aria-label": "Start from", onchange: () => {
    draft.edit(starts[start.selectedIndex - 1]);
    start.selectedIndex = 0;
  } }, h("option", { disabled: true, selected: true }, "Start from…"), starts.map(({ name }) => h("option", {}, capital(name || "an empty room"))));
  const undo = button("Undo", () => draft.undo(), { icon: "undo", bare: true });
  const redo = button("Redo", () => draft.redo(), { icon: "redo", bare: true });
  draft.watch(() => ([undo.disabled, redo.disabled] = [draft.past.length === 0, draft.future.length === 0]));
  shortcuts(signal, { "Ctrl+z": (event) => (event.shiftKey ? draft.redo() : draft.undo()), "Ctrl+y": () => draft.redo() });
  return [start,
    button("Open a map", () => openMap((sketch) => draft.edit(sketch)), { icon: "upload" }),
    button("Save as a text map", () => download("maze.txt", mapText(draft.sketch)), { icon: "download", bare: true }),
    undo, redo];
}

/** @param {Draft} draft */
function mapSettings(draft) {
  const side = () => h("input", { type: "number", min: 1, max: mostSide, required: true, onchange: () => {
    if (width.reportValidity() && height.reportValidity()) draft.edit(resized(draft.sketch, width.valueAsNumber, height.valueAsNumber));
  } });
  /** @type {HTMLInputElement[]} */
  const [width, height] = [side(), side()];
  const wrap = toggle("Opposite edges join", false, (on) => draft.edit({ ...draft.sketch, wrap: on }));
  const solid = toggle("Enemies block each other", false, (on) => draft.edit({ ...draft.sketch, solid: on }));
  draft.watch((sketch) => {
    [width.valueAsNumber, height.valueAsNumber] = [sketch.rows[0].length, sketch.rows.length];
    /** @type {HTMLInputElement} */ (wrap.lastChild).checked = sketch.wrap;
    /** @type {HTMLInputElement} */ (solid.lastChild).checked = sketch.solid;
  });
  return h("div", { class: "settings" }, h("div", { class: "sides" }, field("Width", width), field("Height", height)), wrap, solid);
}
