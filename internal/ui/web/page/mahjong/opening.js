// Opening other programs' layout files, or a whole folder of them, so that they are kept.

import { useTool } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { base64 } from "../shell/files.js";
import { sentence } from "../shell/messages.js";
import { t } from "../shell/words.js";

/** @import { Imported } from "./protocol.js" */

/** What one call is given at most. No layout file is read that is larger by itself. */
const batch = { files: 100, bytes: 4 << 20 };

/**
 * Lets the player choose files, keeps their layouts, and says how that went.
 * @param {boolean} folder
 * @param {HTMLElement} report
 * @returns {Promise<Imported["first"]>}
 */
export async function openLayouts(folder, report) {
  let files = await chooseFiles(folder);
  if (files.length === 0) return null;
  if (folder) {
    const likely = await useTool("mahjong", "likely", files.map(({ name }) => name));
    files = files.filter((_, i) => likely[i]);
  }
  const tooLarge = files.filter(({ size }) => size > batch.bytes).map(({ name }) => t("%s is too large for a layout file", name));
  /** @type {Imported} */
  const all = { first: null, added: 0, known: 0, faults: tooLarge };
  for (let left = files.filter(({ size }) => size <= batch.bytes); left.length > 0;) {
    fill(report, h("p", {}, t("%d files to go…", left.length)));
    const some = left.splice(0, batchSize(left));
    const part = await useTool("mahjong", "import", await Promise.all(some.map(async (file) => ({ name: file.name, data: await base64(file) }))));
    all.first ??= part.first;
    all.added += part.added;
    all.known += part.known;
    all.faults.push(...part.faults);
  }
  report.classList.toggle("warn", all.faults.length > 0);
  fill(report, h("p", {}, t("%d layouts added.", all.added), " ", all.known > 0 && t("%d were here already.", all.known)),
    all.faults.length > 0 && h("ul", { class: "faults", tabindex: 0, "aria-label": t("Left out") }, all.faults.map((fault) => h("li", {}, sentence(fault)))));
  return all.first;
}

/** @param {File[]} files */
function batchSize(files) {
  let bytes = 0;
  const over = files.findIndex(({ size }, i) => i === batch.files || (bytes += size) > batch.bytes);
  return over < 0 ? files.length : over;
}

/**
 * @param {boolean} folder
 * @returns {Promise<File[]>} none if the player cancels
 */
function chooseFiles(folder) {
  return new Promise((resolve) => {
    const done = () => {
      resolve([...(input.files ?? [])]);
      input.remove();
    };
    const input = h("input", { type: "file", hidden: true, multiple: true, webkitdirectory: folder, onchange: done, oncancel: done });
    document.body.append(input);
    input.click();
  });
}
