/**
 * Calls a function for each key pressed anywhere on a screen, unless a dialog
 * or the focused control has a use for that key. Letters are in lower case;
 * other keys have their KeyboardEvent names; "Ctrl+" (Command on a Mac) may
 * stand before either.
 * @param {AbortSignal} signal
 * @param {Record<string, (event: KeyboardEvent) => unknown>} actions
 */
export function shortcuts(signal, actions) {
  document.addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const action = actions[(event.ctrlKey || event.metaKey ? "Ctrl+" : "") + key];
    if (!action || event.altKey || event.defaultPrevented || taken(event)) return;
    event.preventDefault();
    action(event);
  }, { signal });
}

/** @param {KeyboardEvent} event */
function taken({ target, key }) {
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("textarea, select, input[type=text], input[type=number]")) return true;
  if (key === " " || key === "Enter") return target.matches("a, button, input, summary");
  return key.startsWith("Arrow") && target.matches("input[type=radio], input[type=range]");
}
