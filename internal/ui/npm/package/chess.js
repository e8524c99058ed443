import { program } from "./program.js";

/** @typedef {typeof import("./chess.js")} Declared */

const call = program(new URL("./chess.wasm", import.meta.url));

/** @type {Declared["solve"]} */
export const solve = (/** @type {string} */ fen, /** @type {object | undefined} */ options) => call("solve", fen, options);

/** @type {Declared["endgame"]} */
export const endgame = (fen, options) => call("endgame", fen, options);
