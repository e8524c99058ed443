import { program } from "./program.js";

/** @typedef {typeof import("./chase.js")} Declared */

const call = program(new URL("./chase.wasm", import.meta.url));

// Maps and teams are numbered here, so that no number is used again after a crash.
let lastId = 0;

/** @param {string | number[]} row @param {number} y */
function line(row, y) {
  if (typeof row === "string") return `${row}\n`;
  if (!Array.isArray(row) || row.some((cell) => cell !== 0 && cell !== 1)) {
    throw new TypeError(`the row at y = ${y} should be text, or a list with 0 for floor and 1 for a wall`);
  }
  return `${row.map((cell) => ".#"[cell]).join("")}\n`;
}

/** @type {Declared["load"]} */
export async function load(source, options) {
  const id = ++lastId;
  return {
    ...(await call("load", Array.isArray(source) ? source.map(line).join("") : source, options, id)),
    route: (options) => call("route", "", options, id),
    sight: (options) => call("sight", "", options, id),
    edit: async (cells) => void (await call("edit", "", cells, id)),
    team: (options) => newTeam(id, options),
    close: () => close(id),
  };
}

/** @param {number} map @param {object} [options] @returns {Promise<import("./chase.js").Team>} */
async function newTeam(map, options) {
  const id = ++lastId;
  await call("team", String(id), options, map);
  return { step: (turn) => call("step", turn, {}, id), close: () => close(id) };
}

/** @param {number} id */
async function close(id) {
  await call("close", "", {}, id);
}

/**
 * Loads a map for one question. What the reader guessed goes to the console.
 * @param {"route" | "sight"} question
 * @param {import("./chase.js").Source} source
 * @param {import("./chase.js").MapOptions} options
 * @returns {Promise<any>}
 */
async function once(question, source, options) {
  if (typeof options !== "object") throw new TypeError(`the options should be an object, not ${String(options)}`);
  const { layer, wall, cost, level, wrap, path, files, ...rest } = options;
  const map = await load(source, { layer, wall, cost, level, wrap, path, files });
  for (const note of map.notes) console.warn(`petak: ${note}`);
  return map[question](rest).finally(map.close);
}

/** @type {Declared["route"]} */
export const route = (source, options) => once("route", source, options ?? {});

/** @type {Declared["sight"]} */
export const sight = (source, options) => once("sight", source, options ?? {});
