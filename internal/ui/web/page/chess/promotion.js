import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { capital, kindOf, pieceImage } from "./names.js";

/** @import { Board } from "./board.js" */
/** @import { Step } from "./names.js" */

/**
 * Offers the pieces in a column from the pawn's last square. Escape or a click beside them cancels.
 * @param {Board} board
 * @param {Step[]} steps one for each piece
 * @param {AbortSignal} signal
 * @returns {Promise<Step | undefined>}
 */
export function choosePromotion(board, steps, signal) {
  return new Promise((resolve) => {
    const focused = document.activeElement;
    const open = new AbortController();
    const finish = (/** @type {Step | undefined} */ step) => {
      open.abort();
      veil.remove();
      board.grid.inert = false;
      if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
      resolve(step);
    };
    const stepFor = (/** @type {string} */ key) => steps.find(({ move }) => move.promotion?.toLowerCase() === key);
    const [x, y] = board.place(steps[0].move.to);
    const choices = [..."qnrb"].map((key, i) => {
      const letter = stepFor(key)?.move.promotion ?? key;
      const choice = h("button", { type: "button", "aria-label": capital(kindOf(letter)), title: capital(kindOf(letter)) }, pieceImage(letter));
      // Not on a pointer's click: a finger's would follow the very tap that opened this.
      choice.onpointerdown = () => finish(stepFor(key));
      choice.onclick = (event) => event.detail === 0 && finish(stepFor(key));
      board.position(choice, [x, y === 0 ? i : y - i]);
      return choice;
    });
    const veil = h("div", { class: "promotion", role: "dialog", "aria-label": t("Promote to which piece?") }, choices);
    veil.onpointerdown = (event) => event.target === veil && finish(undefined);
    veil.onmousedown = (event) => event.preventDefault();
    document.addEventListener("keydown", (event) => {
      const step = stepFor(event.key.toLowerCase());
      if (event.key === "Tab" || event.key === "Enter" || event.key === " " || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (step || event.key === "Escape") return finish(step);
      const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (way) choices[choices.findIndex((choice) => choice === event.target) + (y === 0 ? way : -way)]?.focus();
    }, { capture: true, signal: open.signal });
    signal.addEventListener("abort", () => finish(undefined), { signal: open.signal });
    addEventListener("hashchange", () => finish(undefined), { signal: open.signal });
    board.element.append(veil);
    board.grid.inert = true;
    choices[0].focus({ preventScroll: true });
  });
}
