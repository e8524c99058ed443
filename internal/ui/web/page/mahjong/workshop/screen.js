// The layout workshop: the table, and the panel beside it.

import { startGame, useTool } from "../../shell/api.js";
import { button, field, toggle } from "../../shell/controls.js";
import { dialog } from "../../shell/dialogs.js";
import { fill, h } from "../../shell/dom.js";
import { download } from "../../shell/files.js";
import { commonKeys, shortcuts } from "../../shell/keys.js";
import { toast } from "../../shell/messages.js";
import { recall, remember } from "../../shell/settings.js";
import { helpText, write } from "../../shell/table.js";
import { t } from "../../shell/words.js";
import { Canvas } from "./canvas.js";
import { Draft, most, tables } from "./draft.js";
import { findings } from "./findings.js";

/** @import { ExportRequest } from "../protocol.js" */

/** @type {[ExportRequest["format"], string][]} */
const formats = [["kmahjongg", "KMahjongg"], ["gnome", "GNOME"], ["xmahjongg", "xmahjongg"], ["mah", "mah"]];

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function workshop(root, signal) {
  const draft = new Draft();
  const canvas = new Canvas(draft, signal);
  const [verdict, worst] = findings(draft, canvas, signal);
  const count = h("p", { class: "muted small status" });
  draft.watch(() => {
    canvas.draw();
    canvas.moveTo(canvas.cursor);
    const tiles = t("%d tiles", draft.sheet.slots.length);
    write(count, draft.unsaved ? t("%s, not saved", tiles) : tiles);
  });
  const common = commonKeys(signal, { undo: () => draft.undo(), redo: () => draft.redo() });
  const explain = () => void dialog(t("Layout workshop"), helpText(help(common)));
  shortcuts(signal, { "?": explain });
  document.title = `${t("Layout workshop")} · Petak`;
  fill(root, h("div", { class: "table mahjong-workshop" },
    h("section", { class: "stage", "aria-label": t("Board") }, canvas.element, toolbar(draft, canvas)),
    h("aside", { class: "card panel", "aria-label": t("Layout workshop") },
      h("header", {}, h("div", {}, h("h1", {}, t("Layout workshop")), count), button(t("How to draw"), explain, { icon: "help", bare: true, tone: "quiet" })),
      verdict, aids(draft, canvas), keeping(draft), worst, sheetControls(draft),
      h("footer", {}, h("a", { class: "button quiet", href: "#/mahjong" }, t("Choose a layout"))))));
}

/**
 * @param {[string, string][]} common
 * @returns {import("../../shell/table.js").Help}
 */
const help = (common) => ({
  rules: [
    t("Click or drag to lay tiles on the layer that is shown. Begin on a tile to lift tiles instead."),
    t("A layout needs an even number of tiles. The standard set has 144."),
  ],
  keys: [
    [t("Arrows"), t("Move by a tile; with Shift, by half a tile")], [t("Enter, Space"), t("Lay or lift a tile")],
    ["PgUp, PgDn, ], [", t("One layer up or down")], ...common,
  ],
});

/** @param {Draft} draft @param {Canvas} canvas */
function toolbar(draft, canvas) {
  const look = { bare: true, repeats: true };
  const layer = h("strong", { class: "layer-name", "aria-live": "polite" });
  const down = button(t("One layer down"), () => canvas.climb(-1), { ...look, icon: "previous" });
  const up = button(t("One layer up"), () => canvas.climb(1), { ...look, icon: "next" });
  const undo = button(t("Undo"), () => draft.undo(), { ...look, icon: "undo" });
  const redo = button(t("Redo"), () => draft.redo(), { ...look, icon: "redo" });
  canvas.onmove = () => {
    const z = canvas.cursor[2];
    write(layer, t("Layer %d", z + 1));
    [down.disabled, up.disabled, undo.disabled, redo.disabled] = [z === 0, z === most.layers - 1, !draft.canUndo, !draft.canRedo];
  };
  canvas.onmove();
  return h("div", { class: "row toolbar" }, down, layer, up, undo, redo);
}

/** @param {Draft} draft @param {Canvas} canvas */
function aids(draft, canvas) {
  /** @param {keyof Draft["mirror"]} axis */
  const mirror = (axis) => (/** @type {boolean} */ on) => {
    draft.mirror[axis] = on;
    canvas.draw();
  };
  return h("div", {},
    toggle(t("Half tiles"), false, (on) => (canvas.halves = on)),
    toggle(t("Mirror left and right"), false, mirror("across")),
    toggle(t("Mirror top and bottom"), false, mirror("down")));
}

/** @param {Draft} draft */
function keeping(draft) {
  const name = h("input", { type: "text", maxlength: 60 });
  name.oninput = () => draft.rename(name.value);
  const drawing = () => ({ ...draft.drawing, name: draft.drawing.name.trim() || t("My layout") });
  const save = async (/** @type {string} */ replaces) => {
    const kept = await useTool("mahjong", "keep", { ...drawing(), replaces });
    draft.saved(kept.id ?? "");
    remember("mahjong", { ...recall("mahjong", {}), layout: kept.id });
    return kept;
  };
  const report = (/** @type {{title: string}} */ { title }) => toast(t("%s is among your layouts", title));
  const copy = button(t("Save a copy"), () => save("").then(report));
  const exportAs = async (/** @type {ExportRequest["format"]} */ format) => {
    const { fileName, text } = await useTool("mahjong", "export", { ...drawing(), format });
    download(fileName, text);
  };
  draft.watch(() => {
    if (name.value !== draft.drawing.name) name.value = draft.drawing.name;
    copy.hidden = !draft.replaces || !draft.unsaved;
  });
  return h("div", { class: "stack" }, field(t("Name"), name),
    h("div", { class: "row fill" },
      button(t("Save and play"), async () => startGame("mahjong", (await save(draft.replaces)).options), { tone: "primary" }),
      button(t("Save"), () => save(draft.replaces).then(report)), copy),
    buttonRow(t("Download for another program"), formats.map(([format, program]) => button(program, () => exportAs(format)))));
}

/** @param {Draft} draft */
function sheetControls(draft) {
  return h("div", { class: "stack" },
    buttonRow(t("Size of the table"), [
      button(t("table|Small"), () => draft.resize(tables.small)),
      button(t("table|Standard"), () => draft.resize(tables.standard)),
      button(t("table|Large"), () => draft.resize(tables.large)),
    ]),
    button(t("Begin a new layout"), () => draft.clear(), { icon: "add" }));
}

/** @type {(label: string, buttons: HTMLElement[]) => HTMLElement} */
const buttonRow = (label, buttons) => h("fieldset", { class: "field" }, h("legend", { class: "label" }, label), h("div", { class: "row fill tight" }, buttons));
