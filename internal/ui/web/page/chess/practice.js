// The choice of an ending to practise against perfect play.

import { startGame, useTool } from "../shell/api.js";
import { button, choice } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { reason } from "../shell/messages.js";
import { recall, remember } from "../shell/settings.js";
import { write } from "../shell/table.js";
import { number, t } from "../shell/words.js";

/** @import { Practice } from "./protocol.js" */

const setting = "chess.practice";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function practice(root, signal) {
  const exercises = await useTool("chess", "exercises");
  const kept = recall(setting, { exercise: "", distances: /** @type {Record<string, number>} */ ({}) });
  let chosen = exercises.find(({ id }) => id === kept.exercise) ?? exercises[0];
  let preparing = new AbortController();

  const measure = h("span", { class: "label" });
  const distance = h("input", { type: "range" });
  distance.oninput = () => choose(chosen.id, distance.valueAsNumber);
  const news = h("p", { class: "notice", role: "status" });
  const start = set(button(t("Practise"), begin, { tone: "primary" }), { class: "button primary start" });

  /**
   * @param {string} id
   * @param {number} [moves]
   */
  function choose(id, moves = kept.distances[id]) {
    preparing.abort();
    chosen = exercises.find((exercise) => exercise.id === id) ?? chosen;
    set(distance, { min: chosen.least, max: chosen.most });
    distance.value = String(moves ?? chosen.usual);
    kept.distances[id] = distance.valueAsNumber;
    remember(setting, { ...kept, exercise: id });
    write(measure, `${chosen.measure}: ${number(distance.valueAsNumber)}`);
    write(news, chosen.note ?? "");
    start.disabled = Boolean(chosen.unavailable);
  }

  async function begin() {
    preparing = new AbortController();
    const wanted = AbortSignal.any([signal, preparing.signal]);
    try {
      await startWhenReady({ exercise: chosen.id, distance: distance.valueAsNumber }, wanted, (doing) => write(news, doing));
    } catch (error) {
      if (!wanted.aborted) write(news, reason(error));
    }
  }

  choose(chosen.id);
  fill(root, h("div", { class: "sheet chess-lobby chess-practice" },
    h("header", {}, h("h1", {}, t("Practise endings")),
      h("p", {}, t("Each position is drawn afresh at the distance that you choose, and the other side never errs. The light shows at once when a move throws the result away."))),
    h("section", { class: "card stack", "aria-label": t("Practise endings") },
      choice(t("Ending"), exercises.map(({ id, name }) => [id, name]), chosen.id, (id) => choose(id)),
      h("label", { class: "field" }, measure, distance),
      news, start)));
}

/**
 * Has an exercise's tables worked out, and then starts it.
 * @param {Practice} chosen
 * @param {AbortSignal} signal
 * @param {(doing: string) => void} tell
 */
async function startWhenReady(chosen, signal, tell) {
  for (;;) {
    const doing = await useTool("chess", "prepare", chosen, signal);
    signal.throwIfAborted();
    if (!doing) return startGame("chess", { practice: chosen });
    tell(doing);
  }
}

/**
 * What can follow an exercise that is over.
 * @param {Practice} chosen
 */
export function afterPractice(chosen) {
  return [
    button(t("Another position"), () => startGame("chess", { practice: chosen }), { icon: "again", tone: "primary" }),
    h("a", { class: "button", href: "#/chess/practice" }, t("Other endings")),
  ];
}
