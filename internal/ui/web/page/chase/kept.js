// The mazes that the player keeps by name.

import { keptFiles, useTool } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { askText, confirmed, dialog } from "../shell/dialogs.js";
import { fill, h } from "../shell/dom.js";
import { toast } from "../shell/messages.js";
import { t } from "../shell/words.js";

/** @import { Draft } from "./draft.js" */
/** @import { Sketch } from "./protocol.js" */

const folder = keptFiles("chase-mazes");

/** The most characters of a maze's name. */
const longest = 48;

/** @param {Draft} draft */
export async function saveMaze(draft) {
  const answer = await askText(t("Save this maze"), t("Name"), draft.sketch.name);
  if (answer === null) return;
  const name = [...answer.trim()].slice(0, longest).join("").trim();
  const taken = name !== draft.keptAs && (await folder.list()).some((maze) => maze.name === name);
  if (taken && !(await confirmed(t("Replace that maze?"), t("Another maze is saved as “%s”.", name), t("Replace")))) return;
  const kept = await useTool("chase", "keep", { ...draft.sketch, name });
  draft.load(kept, kept.name);
  toast(t("Saved as “%s”.", kept.name));
}

/**
 * Puts a sketch on the board, if the player does not mind losing what is there.
 * @param {Draft} draft
 * @param {Sketch} sketch
 * @param {string} [keptAs]
 */
export async function replaceDraft(draft, sketch, keptAs = "") {
  if (draft.unsaved && !(await confirmed(t("Replace your drawing?"), t("Its latest changes have not been saved."), t("Replace")))) return;
  draft.load(sketch, keptAs);
}

/** @param {Draft} draft */
export async function listMazes(draft) {
  const list = h("ul", { class: "chase-kept" });
  const open = async (/** @type {string} */ name) => {
    const sketch = await useTool("chase", "kept", name);
    box.close();
    await replaceDraft(draft, sketch, name);
  };
  const remove = async (/** @type {string} */ name) => {
    if (!(await confirmed(t("Delete this maze?"), t("“%s” will be gone for good.", name), t("Delete")))) return;
    await folder.remove(name);
    if (name === draft.keptAs) draft.forgetSaving();
    await refresh();
  };
  const refresh = async () => {
    const mazes = await folder.list();
    fill(list, mazes.length === 0 && h("li", { class: "muted" }, t("No maze is saved yet.")), mazes.map(({ name }) =>
      h("li", {}, button(name, () => open(name), { tone: "quiet" }), button(t("Delete %s", name), () => remove(name), { icon: "delete", bare: true, tone: "quiet" }))));
  };
  await refresh();
  const box = dialog(t("My mazes"), list);
}
