import { program } from "./program.js";

/** @typedef {typeof import("./mahjong.js")} Declared */

const call = program(new URL("./mahjong.wasm", import.meta.url));

/** @type {Declared["deal"]} */
export const deal = (options) => call("deal", "", options);

/** @type {Declared["solve"]} */
export const solve = (position, options) => call("solve", position, options);

/** @type {Declared["hint"]} */
export const hint = (position, options) => call("hint", position, options);

/** @type {Declared["layouts"]} */
export const layouts = (source) => (source === undefined ? call("builtIn", "") : call("layouts", source));
