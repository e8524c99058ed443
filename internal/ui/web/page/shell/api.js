// The server's routes. A request that it refuses throws an Error whose message is for the player.

import { fixture } from "./dom.js";
import { serverAnswers } from "./link.js";

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} game
 * @property {string} name
 * @property {string} title
 * @property {string} status
 * @property {boolean} over
 * @property {boolean} realTime
 * @property {string} [contest]
 */

/** @typedef {Summary & {checkpoint: boolean, changed: string, file: string, problem?: string}} Listing */
/** @typedef {{id: string, ms: number, date: string}} BestTime */

const readAttempts = 3;

/**
 * @param {string} path
 * @param {RequestInit} init
 * @param {number} attempts above 1, the request waits for a stopped server
 * @returns {Promise<Response>}
 */
async function request(path, init, attempts) {
  const response = await fetch(path, init).catch(() => null);
  init.signal?.throwIfAborted();
  if (!response) {
    const back = serverAnswers();
    if (attempts <= 1) throw new Error("Petak does not answer");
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
const change = async (method, path, body) => (await request(path, { method, body }, 1)).json();

/** @param {string} id */
export const gamePath = (id) => `/api/games/${encodeURIComponent(id)}`;

/**
 * The address of a game within the page.
 * @param {string} game
 * @param {string} id
 */
export const gameHash = (game, id) => `#/${game}/game/${encodeURIComponent(id)}`;

/** @returns {Promise<Listing[]>} */
export const listGames = async () => (await read("/api/games")).json();

/** @returns {Promise<Record<string, BestTime[]>>} by "game/contest", the fastest first */
export const bestTimes = async () => (await read("/api/best-times")).json();

/**
 * Makes a game and goes to it.
 * @param {string} game
 * @param {object} options
 */
export async function startGame(game, options) {
  location.hash = gameHash(game, await change("POST", `/api/new/${game}`, JSON.stringify(options)));
}

/** @param {Blob} file */
export const importGame = (file) => change("POST", "/api/import", file);

/**
 * @param {string} id
 * @param {string} name
 */
export const renameGame = (id, name) => change("PUT", `${gamePath(id)}/name`, JSON.stringify(name));

/** @param {string} id */
export const deleteGame = (id) => change("DELETE", gamePath(id));

/** @param {string} id */
export const exportGame = async (id) => (await read(`${gamePath(id)}/export`)).text();

/**
 * Asks one of a game's tools. Aborting the signal stops the server's work.
 * @param {string} game
 * @param {string} tool
 * @param {unknown} [input]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function useTool(game, tool, input = {}, signal = undefined) {
  const init = { method: "POST", body: JSON.stringify(input), signal };
  return (await request(`/api/tools/${game}/${tool}`, init, readAttempts)).json();
}

/** @type {Map<string, Promise<void>>} */
const sprites = new Map();

/**
 * Puts a game's symbols in the page, for <use href="#id">.
 * @param {string} game
 */
export function loadSprite(game) {
  const loading = sprites.get(game) ?? read(`/art/${game}/sprite.svg`).then(async (response) => {
    fixture("#sprites").append(new DOMParser().parseFromString(await response.text(), "image/svg+xml").documentElement);
  });
  sprites.set(game, loading);
  return loading;
}
