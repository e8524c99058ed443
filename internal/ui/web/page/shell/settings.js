// What this browser remembers of the player's choices. Games are in the program's store.

import { button } from "./controls.js";
import { set } from "./dom.js";
import { getStored, setStored } from "./stored.js";
import { chooseLanguage, language, languages, t } from "./words.js";

/**
 * Returns a setting. A stored object gains the fields that the fallback has and it lacks.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, fallback) {
  try {
    const stored = JSON.parse(getStored(name) ?? "null");
    if (stored === null || typeof stored !== typeof fallback) return fallback;
    return typeof stored === "object" && !Array.isArray(stored) ? { ...fallback, ...stored } : stored;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  setStored(name, JSON.stringify(value));
}

/** The switch between light and dark. Choosing the system's theme goes back to following it. */
export function themeButton() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  const make = () => {
    const other = (root.dataset.theme || systemTheme()) === "dark" ? "light" : "dark";
    return button(other === "dark" ? t("Use the dark theme") : t("Use the light theme"), () => {
      root.dataset.theme = other === systemTheme() ? "" : other;
      setStored("theme", root.dataset.theme);
      refresh().focus();
    }, { icon: other === "dark" ? "moon" : "sun", bare: true, tone: "quiet" });
  };
  let current = make();
  const refresh = () => {
    const next = make();
    current.replaceWith(next);
    return (current = next);
  };
  system.addEventListener("change", refresh);
  return current;
}

/** The switch to the other language, which names it in that language. */
export function languageButton() {
  const other = language === "en" ? "id" : "en";
  return set(button(other.toUpperCase(), () => chooseLanguage(other), { tone: "quiet" }),
    { lang: other, title: languages[other], "aria-label": `${other.toUpperCase()}: ${languages[other]}`, "data-language": true });
}
