// The page's sentences, from the catalogue of internal/app/words, which explains the keys.

import { getStored, setStored } from "./stored.js";

/** @type {{language?: string, entries: Record<string, {one?: string, id: string}>}} */
const catalogue = await (await fetch("words.json")).json();

/** Each language's name for itself. */
export const languages = { en: "English", id: "Bahasa Indonesia" };

const wanted = [getStored("language"), catalogue.language, ...navigator.languages.map((tag) => tag.split("-")[0])];

/** The player's choice, or else the command line's, or else the browser's. */
export const language = /** @type {keyof typeof languages} */ (wanted.find((code) => code && code in languages) ?? "en");
document.documentElement.lang = language;

/** @param {string} code */
export function chooseLanguage(code) {
  setStored("language", code);
  location.reload();
}

const verbs = /%(?:%|(?:\[(\d)\])?(\+?)(?:\.(\d))?([a-z]))/g;
const plurals = new Intl.PluralRules("en");

/**
 * Words a key, which must be one string in double quotes. Its verbs are %s, %d,
 * %+d, %.1f and %%, and a translation may reorder them as %[2]s.
 * @param {string} key
 * @param {(string | number)[]} args
 */
export function t(key, ...args) {
  const entry = catalogue.entries[key];
  const counted = [...key.matchAll(verbs)].filter((verb) => verb[4]).findIndex((verb) => verb[4] === "d");
  let format = key.replace(/^[a-z ]+\|/, "");
  if (entry && language === "id") format = entry.id;
  else if (entry?.one && plurals.select(Number(args[counted])) === "one") format = entry.one;
  let next = 0;
  return format.replace(verbs, (_, position, sign, digits = 0, verb) => {
    if (!verb) return "%";
    if (position) next = position - 1;
    const arg = args[next++];
    if (typeof arg !== "number" || verb === "s") return String(arg);
    return number(arg, { useGrouping: false, minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay: sign ? "always" : "auto" });
  });
}

/** @type {Map<string, Intl.NumberFormat>} since making one is slow */
const numberFormats = new Map();

/**
 * A number as the language writes it: 12,345.6 or 12.345,6.
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export function number(value, options = {}) {
  const name = JSON.stringify(options);
  const format = numberFormats.get(name) ?? new Intl.NumberFormat(language, options);
  numberFormats.set(name, format);
  return format.format(value);
}

/**
 * "a, b and c", or with "disjunction" "a, b or c".
 * @param {string[]} items
 * @param {Intl.ListFormatType} [type]
 */
export const list = (items, type = "conjunction") => new Intl.ListFormat(language === "en" ? "en-GB" : language, { type }).format(items);
