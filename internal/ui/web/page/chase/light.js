// The "can I still escape" light, and the way back to the step that put it out.

import { button, toggle } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { announce } from "../shell/messages.js";
import { recall, remember } from "../shell/settings.js";
import { t } from "../shell/words.js";

/** @import { Scene } from "./scene.js" */
/** @import { Outlook, Slip } from "./protocol.js" */
/** @import { Live } from "./screen.js" */

/** @type {Record<Outlook["light"], [tone: string, icon: import("../shell/icons.js").IconName]>} */
const looks = { "for ever": ["good", "tick"], open: ["good", "tick"], shut: ["bad", "cross"], unknown: ["warn", "help"] };

/** An answer that comes sooner than this replaces the last without a flicker between. */
const graceMs = 250;

/**
 * @param {Live} live
 * @param {Scene} scene
 */
export function escapeLight(live, scene) {
  let on = recall("chase.light", false);
  let asking = new AbortController();
  let said = "";
  const lamp = h("div", { class: "notice lamp" });
  const control = toggle(t("Can I still escape?"), on, (value) => {
    remember("chase.light", (on = value));
    ask();
  });

  async function rewind(/** @type {Slip} */ { undo, better, took }) {
    if (await live.do("undo", undo)) scene.point(better, took);
  }

  function show(/** @type {Outlook} */ { light, lost, text }) {
    const [tone, symbol] = looks[light];
    fill(set(lamp, { class: `notice lamp ${tone}` }), icon(symbol), h("p", {}, text),
      lost && button(t("Go back to turn %d", lost.turn), () => rewind(lost), { icon: "undo" }));
    if (tone !== said) announce(text);
    said = tone;
  }

  function ask() {
    asking.abort();
    const { signal } = (asking = new AbortController());
    if (!on || live.state.view.pace) return void fill(lamp);
    lamp.querySelector("button")?.toggleAttribute("disabled", true);
    const slow = setTimeout(() => signal.aborted || fill(set(lamp, { class: "notice lamp" }), icon("eye"), h("p", {}, t("Looking for a way out…"))), graceMs);
    live.ask("escape", undefined, { signal, onanswer: (outlook) => {
      clearTimeout(slow);
      show(outlook);
    } });
  }

  live.watch((_, fresh) => fresh && ask());
  return { element: h("div", { class: "stack light" }, control, lamp), flip: () => control.click(), turnOn: () => on || control.click() };
}
