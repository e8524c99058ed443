// This browser's small settings. One that refuses storage throws even on reading, and then nothing is kept.

/**
 * @param {string} name
 * @param {"localStorage" | "sessionStorage"} [place]
 */
export function getStored(name, place = "localStorage") {
  try {
    return window[place].getItem(`petak.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} text
 * @param {"localStorage" | "sessionStorage"} [place]
 */
export function setStored(name, text, place = "localStorage") {
  try {
    window[place].setItem(`petak.${name}`, text);
  } catch {
    // A setting that is not kept must not stop a game from starting.
  }
}
