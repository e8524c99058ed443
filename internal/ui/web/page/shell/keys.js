import { t } from "./words.js";

/** Whether the focus is where Tab put it. After a click or a shortcut, Space belongs to the screen. */
let tabbed = false;
addEventListener("keydown", ({ key }) => (tabbed ||= key === "Tab"), { capture: true });
addEventListener("pointerdown", () => (tabbed = false), { capture: true });

/**
 * Calls a function for each key pressed anywhere on a screen, unless a dialog
 * or the focused control has a use for that key. Letters are in lower case;
 * other keys have their KeyboardEvent names; "Ctrl+" (Command on a Mac) or
 * "Ctrl+Shift+" may stand before either.
 * @param {AbortSignal} signal
 * @param {Record<string, (event: KeyboardEvent) => unknown>} actions
 */
export function shortcuts(signal, actions) {
  document.addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const control = event.ctrlKey || event.metaKey ? "Ctrl+" : "";
    const action = (control && event.shiftKey && actions[`Ctrl+Shift+${key}`]) || actions[control + key];
    if (!action || event.altKey || event.defaultPrevented || taken(event)) return;
    event.preventDefault();
    tabbed = false;
    action(event);
  }, { signal });
}

/** @param {KeyboardEvent} event */
function taken({ target, key }) {
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("textarea, select, input[type=text], input[type=number], input[type=search], input[type=date]")) return true;
  if (key === "Enter" || (key === " " && tabbed)) return target.matches("a, button, input, summary");
  return key.startsWith("Arrow") && target.matches("input[type=radio], input[type=range]");
}

/** What has the same keys in every game. */
const common = {
  undo: { keys: ["u", "Ctrl+z"], help: () => t("Undo") },
  redo: { keys: ["y", "Ctrl+y", "Ctrl+Shift+z"], help: () => t("Redo") },
  hint: { keys: ["h"], help: () => t("Hint") },
  pause: { keys: ["p"], help: () => t("Pause") },
  light: { keys: ["l"], help: () => t("Show or hide whether the game can still be won") },
};

/**
 * Gives a game's screen the keys that all the games share.
 * @param {AbortSignal} signal
 * @param {Partial<Record<keyof typeof common, () => unknown>>} actions
 * @returns {[key: string, action: string][]} their rows for the help
 */
export function commonKeys(signal, actions) {
  const given = Object.entries(actions).map(([name, act]) => ({ ...common[/** @type {keyof typeof common} */ (name)], act }));
  shortcuts(signal, Object.fromEntries(given.flatMap(({ keys, act }) => keys.map((key) => [key, act]))));
  return given.map(({ keys, help }) => [keys[0].toUpperCase(), help()]);
}
