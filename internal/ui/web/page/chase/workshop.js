// The workshop: draw or open a map, get the exact verdict, watch the enemies, and play it.

import { startGame, useTool } from "../shell/api.js";
import { button, field, toggle } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { commonKeys, shortcuts } from "../shell/keys.js";
import { reason, toast } from "../shell/messages.js";
import { shareLink } from "../shell/share.js";
import { t } from "../shell/words.js";
import { Draft, emptyRoom, hasExit, hasGuard, resized, sample } from "./draft.js";
import { Editor } from "./editor.js";
import { Gallery } from "./gallery.js";
import { guardSettings } from "./guard-settings.js";
import { listMazes, replaceDraft, saveMaze } from "./kept.js";
import { openMap } from "./open-map.js";
import { paces } from "./words.js";

/** @import { Catalogue, Options, Sketch, Sneak } from "./protocol.js" */

/** The program is asked once the drawing has rested for so many milliseconds. */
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
  const say = (/** @type {{tone?: string, headline: string, detail?: string}} */ { tone = "", headline, detail }) =>
    fill(set(verdict, { class: `notice verdict ${tone}` }), h("strong", {}, headline), h("p", {}, detail));

  let work = new AbortController();
  /** @type {{sneak?: Sneak} | undefined} once the present sketch has its verdict */
  let judged;
  async function judge(/** @type {Sketch} */ sketch, /** @type {AbortSignal} */ wanted) {
    say({ headline: t("Working out the verdict…") });
    await new Promise((resolve) => setTimeout(resolve, restMs));
    const guarded = hasExit(sketch) || hasGuard(sketch);
    const answer = await (guarded ? useTool("chase", "sneak", sketch, wanted) : useTool("chase", "verdict", sketch, wanted));
    wanted.throwIfAborted();
    say(answer);
    editor.showVerdict(answer);
    return "run" in answer && hasExit(sketch) ? { sneak: answer } : {};
  }
  async function consider(/** @type {Sketch} */ sketch, /** @type {AbortSignal} */ wanted) {
    judged ??= await judge(sketch, wanted);
    if (judged.sneak) gallery.replay(sketch, judged.sneak);
    else await gallery.load(sketch, wanted);
  }
  function reconsider() {
    work.abort();
    work = new AbortController();
    const wanted = AbortSignal.any([signal, work.signal]);
    consider(draft.sketch, wanted).catch((error) => {
      if (wanted.aborted) return;
      say({ tone: "warn", headline: t("There is no chase yet"), detail: reason(error) });
      gallery.clear();
    });
  }
  draft.watch(() => {
    judged = undefined;
    reconsider();
  });

  document.title = `${t("Workshop")} · Petak`;
  fill(root, h("div", { class: "chase-workshop" },
    h("div", { class: "bench" },
      h("section", { class: "stack", "aria-label": t("Map") },
        h("header", { class: "row" }, h("h1", {}, t("Workshop")), mapActions(draft, catalogue, signal)),
        h("div", { class: "easel" }, editor.element)),
      h("aside", { class: "card panel", "aria-label": t("Tools") }, verdict, editor.palette(), guardSettings(draft, editor), mapSettings(draft), playActions(draft))),
    gallery.element));
}

/** @param {Draft} draft */
function playActions(draft) {
  /** @type {(pace: number) => Options} */
  const options = (pace) => (hasExit(draft.sketch) ? { sketch: draft.sketch, rules: "stealth" } : { sketch: draft.sketch, pace, rules: pace ? "arcade" : "pursuit" });
  const byTurns = button(t("Turn by turn"), () => startGame("chase", options(0)));
  draft.watch((sketch) => (byTurns.hidden = hasExit(sketch)));
  return h("footer", { class: "row" },
    button(t("Play this map"), () => startGame("chase", options(paces.normal)), { icon: "play", tone: "primary" }), byTurns,
    button(t("Share as a link"), () => shareLink("chase", options(paces.normal)), { icon: "link", bare: true }));
}

/**
 * @param {Draft} draft
 * @param {Catalogue} catalogue
 * @param {AbortSignal} signal
 */
function mapActions(draft, catalogue, signal) {
  const starts = [{ ...sample, title: sample.name }, { ...emptyRoom(), title: t("An empty room") }, ...catalogue.mazes, ...catalogue.stealth];
  /** @type {HTMLSelectElement} */
  const start = h("select", { "aria-label": t("Start from…"), onchange: () => {
    const { name, rows, player, enemies, wrap, solid, exits } = starts[start.selectedIndex - 1];
    start.selectedIndex = 0;
    return replaceDraft(draft, { name, rows, player, enemies, wrap, solid, exits });
  } }, h("option", { disabled: true, selected: true }, t("Start from…")), starts.map(({ title }) => h("option", {}, title)));
  const undo = button(t("Undo"), () => draft.undo(), { icon: "undo", bare: true, repeats: true });
  const redo = button(t("Redo"), () => draft.redo(), { icon: "redo", bare: true, repeats: true });
  const save = button(t("Save"), () => saveMaze(draft));
  draft.watch(() => ([undo.disabled, redo.disabled] = [draft.past.length === 0, draft.future.length === 0]));
  commonKeys(signal, { undo: () => draft.undo(), redo: () => draft.redo() });
  shortcuts(signal, { "Ctrl+s": () => save.click() });
  const saveFile = async () => download(`${draft.sketch.name || "maze"}.json`, await useTool("chase", "file", draft.sketch));
  const saveText = button(t("Text map"), async () => {
    const { text, leftOut } = await useTool("chase", "text", draft.sketch);
    download(`${draft.sketch.name.replace(/\.txt$/, "") || "maze"}.txt`, text);
    if (leftOut) toast(leftOut);
  }, { icon: "download" });
  draft.watch((sketch) => (saveText.hidden = hasExit(sketch) || hasGuard(sketch)));
  return [start, save, button(t("My mazes"), () => listMazes(draft)),
    button(t("Open a map file"), () => openMap((sketch) => replaceDraft(draft, sketch)), { icon: "upload", bare: true }),
    button(t("Download as a file"), saveFile, { icon: "download", bare: true }),
    saveText, undo, redo];
}

/** @param {Draft} draft */
function mapSettings(draft) {
  const side = () => h("input", { type: "number", min: 1, max: mostSide, required: true, onchange: () => {
    if (width.reportValidity() && height.reportValidity()) draft.edit(resized(draft.sketch, width.valueAsNumber, height.valueAsNumber));
  } });
  /** @type {HTMLInputElement[]} */
  const [width, height] = [side(), side()];
  const wrap = toggle(t("Tunnels: opposite edges join"), false, (on) => draft.edit({ ...draft.sketch, wrap: on }));
  const solid = toggle(t("Enemies block each other"), false, (on) => draft.edit({ ...draft.sketch, solid: on }));
  draft.watch((sketch) => {
    [width.valueAsNumber, height.valueAsNumber] = [sketch.rows[0].length, sketch.rows.length];
    /** @type {HTMLInputElement} */ (wrap.lastChild).checked = sketch.wrap;
    /** @type {HTMLInputElement} */ (solid.lastChild).checked = sketch.solid;
    solid.hidden = hasExit(sketch); // guards on patrol pass each other
  });
  return h("div", { class: "settings" }, h("div", { class: "sides" }, field(t("Width"), width), field(t("Height"), height)), wrap, solid);
}
