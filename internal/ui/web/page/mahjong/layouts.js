// Layouts chosen from pictures, or opened from another program's file.

import { useTool } from "../shell/api.js";
import { button, field } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { base64, chooseFile } from "../shell/files.js";
import { clockText } from "../shell/messages.js";
import { layoutPicture } from "./drawing.js";

/** @import { BestTime } from "../shell/api.js" */
/** @import { Preview } from "./types.js" */

/** @typedef {{layout: string, file?: string, fileName?: string}} Source the options that name a layout */

/**
 * @param {Preview[]} builtIn
 * @param {string} first the name of the one to begin with
 * @param {(preview: Preview) => BestTime[]} timesOf
 * @param {(preview: Preview, source: Source) => void} onchoose called now, and with each later choice
 */
export function layoutPicker(builtIn, first, timesOf, onchoose) {
  const opened = h("div", { class: "opened" });

  /** @type {(preview: Preview, source: Source, checked: boolean) => HTMLElement} */
  const card = (preview, source, checked) => {
    const [best] = timesOf(preview);
    if (checked) onchoose(preview, source);
    const input = h("input", { type: "radio", name: "layout", checked, onchange: () => onchoose(preview, source) });
    return h("label", { class: "card layout", ondblclick: () => input.form?.requestSubmit() }, input, layoutPicture(preview.arrangement),
      h("span", { class: "row spread" }, h("strong", {}, preview.title), best && h("span", { class: "small muted figure" }, "Best ", clockText(best.ms))));
  };

  /** @param {Source} source a file, and the number of one of its layouts or "" for the first */
  async function show(source) {
    /** @type {Preview} */
    const preview = await useTool("mahjong", "file", source).catch((error) => Promise.reject(new Error(`${source.fileName}: ${error.message}`)));
    const names = preview.names ?? [];
    const layout = source.layout || String(names.indexOf(preview.name) + 1);
    /** @type {HTMLSelectElement} */
    const list = h("select", { onchange: () => show({ ...source, layout: list.value }).finally(() => opened.querySelector("select")?.focus()) },
      names.map((name, i) => h("option", { value: i + 1, selected: String(i + 1) === layout }, name)));
    fill(opened, card(preview, { ...source, layout }, true),
      h("div", { class: "stack" }, h("p", { class: "small muted" }, `${preview.tiles} tiles, from ${source.fileName}`), names.length > 1 && field("Layout in the file", list)));
  }

  async function open() {
    const file = await chooseFile();
    if (file) await show({ layout: "", file: await base64(file), fileName: file.name });
  }

  const start = builtIn.find(({ name }) => name === first) ?? builtIn[0];
  return h("fieldset", { class: "stack", "aria-label": "Layout" },
    h("div", { class: "layouts" }, builtIn.map((preview) => card(preview, { layout: preview.name }, preview === start))),
    opened,
    h("div", { class: "row" }, button("Open a layout file", open, { icon: "upload" }),
      h("span", { class: "small muted" }, "From KMahjongg, GNOME Mahjongg, Kyodai, xmahjongg or mah")));
}
