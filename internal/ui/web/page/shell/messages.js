import { fixture, h } from "./dom.js";

/**
 * Shows a passing message. One that the server wrote in lower case becomes a sentence.
 * @param {string} text
 * @returns {HTMLElement} the message, which may be removed sooner
 */
export function toast(text) {
  const toasts = fixture("#toasts");
  const message = h("p", {}, sentence(text));
  toasts.replaceChildren(message);
  // Showing it anew puts it above any dialog.
  toasts.togglePopover(false);
  toasts.togglePopover(true);
  setTimeout(() => message.remove(), 3000 + 50 * text.length);
  return message;
}

/**
 * Tells a screen reader what the eye sees on the board.
 * @param {string} text
 */
export function announce(text) {
  fixture("#announcer").replaceChildren(h("p", {}, text));
}

/** @param {string} text */
export function sentence(text) {
  const capital = /^[a-z]+[ ,:]/.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  return /[.!?]$/.test(capital) ? capital : `${capital}.`;
}

/** @param {unknown} error */
export function reason(error) {
  return sentence(error instanceof Error ? error.message : String(error));
}

/**
 * Writes a clock, as 4:07 or 1:04:07.
 * @param {number} ms
 */
export function clockText(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
