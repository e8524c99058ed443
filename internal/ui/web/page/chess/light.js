// The exact light for endings with few men, and the way back to the move that threw something away.

import { button, toggle } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { anyRevision } from "../shell/live.js";
import { reason, toast } from "../shell/messages.js";
import { recall, remember } from "../shell/settings.js";
import { write } from "../shell/table.js";
import { t } from "../shell/words.js";

/** @import { Exact } from "./protocol.js" */
/** @import { Viewer } from "./viewer.js" */

const looks = /** @type {const} */ ({ win: ["good", "tick"], draw: ["warn", "half"], loss: ["bad", "cross"] });

/** A question that fails after this long has only outlasted the time for one, and is put again. */
const longWaitMs = 60_000;

/** @param {Viewer} viewer */
export function light(viewer) {
  const setting = viewer.view.practice ? "chess.practice-light" : "chess.light";
  let on = recall(setting, Boolean(viewer.view.practice));
  const bulb = h("span", { class: "bulb" });
  const [title, detail, thrown] = [h("strong"), h("span", { class: "small" }), h("p")];
  const back = button(t("Rewind to it"), () => viewer.live.do("rewind", undefined, anyRevision), { icon: "undo", tone: "primary" });
  const lever = toggle("", on, (now) => {
    remember(setting, (on = now));
    void ask();
  });
  const input = set(/** @type {HTMLInputElement} */ (lever.firstElementChild), { "aria-label": t("Exact light") });
  const element = h("section", { "aria-label": t("Exact light") },
    h("div", { class: "lamp" }, bulb, h("p", { role: "status" }, title, detail), lever),
    h("div", { class: "thrown", role: "status" }, thrown, back));

  /** @param {Exact} exact */
  function show(exact) {
    const [tone, symbol] = exact.result ? looks[exact.result] : [];
    element.className = `notice exact ${tone ?? ""}`;
    fill(bulb, symbol && icon(symbol));
    write(title, exact.title ?? t("Exact light"));
    write(detail, [exact.detail, exact.working].filter(Boolean).join(" "));
    write(thrown, exact.thrown ?? "");
    back.hidden = !exact.thrown || !viewer.atPresent;
  }

  let question = new AbortController();
  async function ask() {
    question.abort();
    question = new AbortController();
    element.hidden = !viewer.frame.fewMen;
    if (!on || element.hidden) return show({ result: "" });
    if (!viewer.settled) return; // the last answer stays for the moment, so that the light does not flicker
    const [{ signal }, asked] = [question, performance.now()];
    try {
      await viewer.live.ask("exact", viewer.path, { signal, onanswer: show });
    } catch (error) {
      if (performance.now() - asked > longWaitMs) void ask();
      else show({ result: "", detail: reason(error) });
    }
  }

  show({ result: "" });
  viewer.watch((moved) => moved && ask());
  const flick = () => (element.hidden ? toast(t("The exact light is for endings of five men or fewer.")) : input.click());
  return { element, flick };
}
