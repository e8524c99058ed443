// Keeps the keyboard's place when the control that has the focus is removed, hidden or disabled.

import { fixture } from "./dom.js";

/** @param {Element} element */
const usable = (element) => element.isConnected && !element.matches(":disabled") && !element.closest("[inert]") && element.checkVisibility();

/**
 * From now on such a focus moves to the nearest part of the screen that is still
 * there: to its element marked data-focus if it has one, and else to the part itself.
 */
export function keepFocus() {
  /** @type {Element[]} the focused element, and what held it, from the inside out */
  let trail = [];
  document.addEventListener("focusin", (event) => (trail = event.composedPath().filter((node) => node instanceof Element)));
  const rescue = () => {
    const [lost, ...holders] = trail;
    if (!lost || usable(lost) || ![lost, document.body].includes(document.activeElement ?? lost)) return;
    const main = fixture("main");
    const holder = holders.find((element) => element instanceof HTMLElement && element.closest("main, dialog") && usable(element)) ?? main;
    const heir = /** @type {HTMLElement} */ ([...holder.querySelectorAll("[data-focus]")].find(usable) ?? holder);
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  };
  // A frame later, since a screen may well put the focus somewhere better itself.
  let frame = 0;
  new MutationObserver(() => {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      rescue();
    });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled", "hidden", "inert", "open"] });
}
