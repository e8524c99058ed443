// The eyes and the patrol of the guard that the editor has chosen.

import { button, field } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { withEnemy } from "./draft.js";
import { directionNames } from "./words.js";

/** @import { Draft } from "./draft.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Placed } from "./protocol.js" */

/** What a guard has when its sketch does not say. */
const unsaid = { radius: 8, cone: 360, facing: "down" };

/**
 * @param {Draft} draft
 * @param {Editor} editor
 */
export function guardSettings(draft, editor) {
  const change = (/** @type {Partial<Placed>} */ changes) => draft.edit(withEnemy(draft.sketch, editor.guard, changes));
  /** @type {(most: number, name: "radius" | "cone") => HTMLInputElement} */
  const amount = (most, name) => h("input", { type: "number", min: 1, max: most, required: true,
    onchange: ({ target }) => target.reportValidity() && change({ [name]: target.valueAsNumber }) });
  const [radius, cone] = [amount(99, "radius"), amount(360, "cone")];
  /** @type {HTMLSelectElement} */
  const which = h("select", { onchange: () => editor.choose(Number(which.value)) });
  /** @type {HTMLSelectElement} */
  const facing = h("select", { onchange: () => change({ facing: facing.value }) },
    Object.entries(directionNames).map(([value, name]) => h("option", { value }, name)));
  const clear = button(t("Clear its patrol"), () => change({ patrol: undefined }), { icon: "delete" });
  const element = h("div", { class: "guard-settings" },
    field(t("Guard"), which), field(t("guard|Faces"), facing), field(t("Sees (cells)"), radius), field(t("Cone (degrees)"), cone), clear);
  editor.onchoose = () => {
    const { enemies } = draft.sketch;
    const guard = enemies[editor.guard];
    element.hidden = !guard;
    if (!guard) return;
    fill(which, enemies.map((_, i) => editor.isGuard(i) && h("option", { value: i, selected: i === editor.guard }, i + 1)));
    [radius.valueAsNumber, cone.valueAsNumber] = [Math.max(0, guard.radius ?? unsaid.radius), guard.cone ?? unsaid.cone];
    facing.value = guard.facing ?? unsaid.facing;
    clear.disabled = !guard.patrol?.length;
  };
  editor.onchoose();
  return element;
}
