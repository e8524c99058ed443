// The ways into a collection, and from it to the board.

import { keptFiles, startGame, useTool } from "../shell/api.js";
import { confirmed } from "../shell/dialogs.js";
import { toast } from "../shell/messages.js";
import { recall, remember } from "../shell/settings.js";
import { inBrowser } from "../shell/transport.js";
import { t } from "../shell/words.js";

/** @import { Filter } from "./protocol.js" */

/** Where the program runs in the page, the file and its index share the memory of one tab. */
const browserMegabytes = 100;

export const files = keptFiles("chess-collections");

/**
 * @param {string} name
 * @param {string} [tab]
 */
export const collectionHash = (name, tab = "games") => `#/collection/${encodeURIComponent(name)}/${tab}`;

/**
 * How a collection was last looked at, so that coming back from a game finds it the same.
 * @typedef {{name: string, filter: Filter, fen: string, column: string, descending: boolean, page: number}} Place
 */

/** @returns {Place} */
const fresh = (name = "") => ({ name, filter: {}, fen: "", column: "date", descending: true, page: 0 });

/**
 * @param {string} [name] none means the collection that was used last
 * @returns {Place}
 */
export function recallPlace(name) {
  const place = recall("collection", fresh());
  return name === undefined || place.name === name ? place : fresh(name);
}

/** @param {Place} place */
export const rememberPlace = (place) => remember("collection", place);

/** @param {Place} place */
export const selectionOf = ({ name, filter, fen }) => ({ name, filter, fen });

/**
 * Keeps a copy of a file of games, and goes to it.
 * @param {File} file
 */
export async function openCollection(file) {
  if (inBrowser && file.size > browserMegabytes * 1e6) {
    throw new Error(t("In a browser alone, Petak opens files of up to %d MB. The installed program opens larger ones.", browserMegabytes));
  }
  const taken = (await files.list()).some(({ name }) => name === file.name);
  const consequence = t("Petak has a copy of “%s” already. Your reviews and puzzles stay.", file.name);
  if (taken && !(await confirmed(t("Replace the collection?"), consequence, t("collection|Replace")))) return;
  const reading = toast(t("Reading the games…"));
  try {
    // The program holds the whole copy in memory while it reads, so the copy is compressed.
    await files.write(file.name, await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob());
    const { games, leftOut } = await useTool("collection", "open", file.name);
    if (games === 0) {
      await useTool("collection", "remove", file.name);
      throw new Error(`${file.name}: ${leftOut.first[0] ?? t("there is nothing in this file")}`);
    }
  } finally {
    reading.remove();
  }
  rememberPlace(fresh(file.name));
  location.hash = collectionHash(file.name);
}

/**
 * Opens one game on the board.
 * @param {string} name
 * @param {number} number
 * @param {string} [fen] the position to show
 */
export async function openGame(name, number, fen) {
  await startGame("chess", await useTool("collection", "take", { name, number, fen }));
}
