// Opening a map file, which may hold several levels and layers.

import { useTool } from "../shell/api.js";
import { button, field } from "../shell/controls.js";
import { dialog } from "../shell/dialogs.js";
import { fill, h } from "../shell/dom.js";
import { base64, chooseFile } from "../shell/files.js";
import { reason } from "../shell/messages.js";

/** @import { Sketch } from "./types.js" */

/**
 * Lets the player choose a file. If it cannot be read as it is, a dialog says
 * why, and for an editor's file asks for the layer and the level.
 * @param {(sketch: Sketch) => unknown} onopen
 */
export async function openMap(onopen) {
  const file = await chooseFile();
  if (!file) return;
  const source = { name: file.name, file: await base64(file) };
  await useTool("chase", "sketch", source).then(onopen, (error) => {
    const [layer, level] = [h("input", { type: "text", autofocus: true }), h("input", { type: "text" })];
    const refusal = h("p", { class: "notice bad", role: "alert" }, reason(error));
    const retry = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      useTool("chase", "sketch", { ...source, layer: layer.value.trim(), level: level.value.trim() }).then((sketch) => {
        box.close();
        return onopen(sketch);
      }, (error) => fill(refusal, reason(error)));
    };
    const box = dialog(file.name, refusal, /\.(tm[xj]|json|xml|ldtkl?)$/i.test(file.name) && h("form", { class: "stack", onsubmit: retry },
      field("The layer whose tiles are walls", layer), field("The level, in an LDtk project", level),
      h("div", { class: "row actions" }, button("Cancel", () => box.close()), h("button", { class: "button primary" }, "Open"))));
  });
}
