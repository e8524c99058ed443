// Opening a map file, which may hold several levels and layers, and name other files.

import { useTool } from "../shell/api.js";
import { button, field, toggle } from "../shell/controls.js";
import { dialog } from "../shell/dialogs.js";
import { fill, h } from "../shell/dom.js";
import { base64, chooseFiles } from "../shell/files.js";
import { reason, sentence } from "../shell/messages.js";
import { list, t } from "../shell/words.js";
import { miniature } from "./field.js";

/** @import { MapFile, Opened, Sketch } from "./protocol.js" */

const choose = async () => Promise.all((await chooseFiles()).map(async (file) => ({ name: file.name, data: await base64(file) })));

/**
 * Lets the player choose a map with its files. Unless it can be only one maze, a dialog lists
 * its levels and layers beside a preview.
 * @param {(sketch: Sketch) => unknown} onopen
 */
export async function openMap(onopen) {
  const source = { files: await choose() };
  if (source.files.length === 0) return;
  const opened = await useTool("chase", "open", source);
  if (opened.sketch && opened.settled) await onopen(opened.sketch);
  else pick(source, opened, onopen);
}

/**
 * @param {MapFile} source
 * @param {Opened} first
 * @param {(sketch: Sketch) => unknown} onopen
 */
function pick(source, first, onopen) {
  let { sketch } = first;
  let wrap = sketch?.wrap ?? false;
  let asking = new AbortController();
  const [lists, preview] = [h("div", { class: "stack" }), h("div", { class: "stack preview", role: "status" })];
  const wanted = h("div", { class: "stack", role: "status" });
  const accept = button(t("map|Open"), async () => {
    box.close();
    if (sketch) await onopen({ ...sketch, wrap });
  }, { tone: "primary" });

  function show(/** @type {Pick<Opened, "sketch" | "problem" | "missing" | "notes">} */ opened) {
    sketch = opened.sketch;
    accept.disabled = !sketch;
    fill(wanted, opened.missing && [h("p", { class: "notice warn" }, t("This map also needs %s.", list(opened.missing))), button(t("Add files"), addFiles, { icon: "upload" })]);
    wanted.hidden = !opened.missing;
    fill(preview, sketch ? miniature(sketch) : h("p", { class: "notice" }, sentence(opened.problem ?? "")),
      (opened.notes ?? []).map((note) => h("p", { class: "small muted" }, note)));
  }

  /** Tilesets and levels are often in another folder, which one choice of files cannot reach. */
  async function addFiles() {
    const more = await choose();
    if (more.length > 0) await reread({ files: [...source.files, ...more] }, listWalls);
  }

  /** @type {(picks: Partial<MapFile>, then?: (opened: Opened) => void) => Promise<void>} */
  async function reread(picks, then) {
    asking.abort();
    const { signal } = (asking = new AbortController());
    accept.disabled = true;
    try {
      const opened = await useTool("chase", "open", Object.assign(source, picks), signal);
      signal.throwIfAborted();
      show(opened);
      then?.(opened);
    } catch (error) {
      if (!signal.aborted) show({ problem: reason(error) });
    }
  }

  function listWalls(/** @type {Opened} */ { layers = [], terrains = [], walls = [] }) {
    const ticked = (/** @type {string} */ group) => [...lists.querySelectorAll(`[name=${group}]:checked`)].map((input) => input.getAttribute("value") ?? "");
    const onchange = () => reread({ layers: ticked("layer"), terrains: ticked("terrain") });
    /** @type {(label: string, group: string, names: string[]) => false | HTMLElement} */
    const ticks = (label, group, names) => names.length > 0 && h("fieldset", { class: "field" }, h("legend", { class: "label" }, label),
      h("div", { class: "ticks" }, names.map((name) =>
        h("label", {}, h("input", { type: "checkbox", name: group, value: name, checked: walls.includes(name), onchange }), name))));
    fill(lists, ticks(t("Layers that hold walls"), "layer", layers), ticks(t("Only these terrains are walls"), "terrain", terrains));
  }

  const { levels = [], layers = [] } = first;
  /** @type {HTMLSelectElement} */
  const level = h("select", { onchange: () => reread({ level: level.value, layers: [], terrains: [] }, listWalls) },
    levels.map((name) => h("option", { value: name, selected: name === first.level }, name)));
  source.level = first.level;
  listWalls(first);
  show(first);
  const readable = Boolean(sketch ?? first.missing) || levels.length + layers.length > 0;
  const box = dialog(first.name, h("div", { class: "stack chase-picker" },
    levels.length > 1 && field(t("map|Level"), level), wanted, lists, preview,
    readable && toggle(t("Tunnels: opposite edges join"), wrap, (on) => (wrap = on)),
    h("div", { class: "row actions" }, button(t("Cancel"), () => box.close()), readable && accept)));
  /** @type {HTMLElement | null} */ (box.querySelector("select, input"))?.focus();
}
