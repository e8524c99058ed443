// The program's routes, which internal/app/protocol lists. A request that it refuses
// throws an Error whose message is for the player.

import { fixture } from "./dom.js";
import { serverAnswers } from "./link.js";
import { send } from "./transport.js";
import { language, t } from "./words.js";

/** @import { Best, Document, Listing } from "./protocol.js" */

const readAttempts = 3;

/**
 * Asks for an answer in the page's language.
 * @param {string} path
 */
export const worded = (path) => `${path}?lang=${language}`;

/**
 * @param {string} path
 * @param {RequestInit} init
 * @param {number} attempts above 1, the request waits for a stopped server
 * @returns {Promise<Response>}
 */
async function request(path, init, attempts) {
  const response = await send(worded(path), init).catch(() => null);
  init.signal?.throwIfAborted();
  if (!response) {
    const back = serverAnswers();
    if (attempts <= 1) throw new Error(t("Petak does not answer"));
    await back;
    return request(path, init, attempts - 1);
  }
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ error: response.statusText }));
  throw new Error(refusal.error);
}

/** @param {string} path */
const read = (path) => request(path, {}, readAttempts);

/**
 * @param {string} method
 * @param {string} path
 * @param {BodyInit} [body]
 */
const change = (method, path, body) => request(path, { method, body }, 1);

/** @param {string} id */
export const gamePath = (id) => `api/games/${encodeURIComponent(id)}`;

/**
 * The address of a game within the page.
 * @param {string} game
 * @param {string} id
 */
export const gameHash = (game, id) => `#/${game}/game/${encodeURIComponent(id)}`;

/** @returns {Promise<Listing[]>} */
export const listGames = async () => (await read("api/games")).json();

/** @returns {Promise<Record<string, Best[]>>} by "game/contest", the fastest first */
export const bestTimes = async () => (await read("api/best-times")).json();

/** @type {{request: string, done: Promise<void>} | null} */
let starting = null;

/**
 * Makes a game and goes to it. The same request, made again meanwhile, makes no second game.
 * @template {keyof Protocols} G
 * @param {G} game
 * @param {Protocols[G]["options"]} options
 */
export function startGame(game, options) {
  const body = JSON.stringify(options);
  if (starting?.request === game + body) return starting.done;
  const start = async () => {
    location.hash = gameHash(game, await (await change("POST", `api/new/${game}`, body)).json());
  };
  starting = { request: game + body, done: start().finally(() => (starting = null)) };
  return starting.done;
}

/**
 * @param {Blob} file
 * @returns {Promise<string>} what was left out, or ""
 */
export const importGame = async (file) => decodeURIComponent((await change("POST", "api/import", file)).headers.get("Petak-Note") ?? "");

/**
 * @param {string} id
 * @param {string} name
 */
export const renameGame = (id, name) => change("PUT", `${gamePath(id)}/name`, JSON.stringify(name));

/** @param {string} id */
export const deleteGame = (id) => change("DELETE", gamePath(id));

/** @param {string} id */
export const exportGame = async (id) => (await read(`${gamePath(id)}/export`)).text();

/** @param {string} id */
export const gamePicture = async (id) => (await read(`${gamePath(id)}/picture`)).blob();

/**
 * Asks one of a game's tools. Aborting the signal stops the program's work.
 * @template {keyof Protocols} G
 * @template {keyof Protocols[G]["tools"] & string} T
 * @param {G} game
 * @param {T} tool
 * @param {Input<Protocols[G]["tools"][T]>} [input]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Output<Protocols[G]["tools"][T]>>}
 */
export async function useTool(game, tool, input = undefined, signal = undefined) {
  const init = { method: "POST", body: JSON.stringify(input ?? null), signal };
  return (await request(`api/tools/${game}/${tool}`, init, readAttempts)).json();
}

/**
 * A folder of the files that the player keeps, byte for byte. Tools read them from the store.
 * @param {string} folder
 */
export function keptFiles(folder) {
  const path = (/** @type {string} */ name) => `api/kept/${folder}/${encodeURIComponent(name)}`;
  return {
    /** @returns {Promise<Document[]>} */
    list: async () => (await read(`api/kept/${folder}`)).json(),
    read: async (/** @type {string} */ name) => (await read(path(name))).blob(),
    write: (/** @type {string} */ name, /** @type {Blob} */ file) => change("PUT", path(name), file),
    remove: (/** @type {string} */ name) => change("DELETE", path(name)),
  };
}

/** @type {Map<string, Promise<void>>} */
const sprites = new Map();

/**
 * Puts a game's symbols in the page, for <use href="#id">.
 * @param {string} game
 * @param {string} [name] of one of the game's pictures
 */
export function loadSprite(game, name = "sprite") {
  const path = `art/${game}/${name}.svg`;
  const loading = sprites.get(path) ?? read(path).then(async (response) => {
    fixture("#sprites").append(new DOMParser().parseFromString(await response.text(), "image/svg+xml").documentElement);
  });
  sprites.set(path, loading);
  return loading;
}
