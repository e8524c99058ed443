// How the page reaches the program: here, a server. The static site has a file of
// this name that reaches a Worker. Addresses are relative to the page.

/**
 * The part of a WebSocket that the page uses.
 * @typedef {object} Channel
 * @property {number} readyState
 * @property {((event: {data: string}) => void) | null} onmessage
 * @property {(() => void) | null} onclose
 * @property {(text: string) => void} send
 * @property {() => void} close
 */

/** @type {boolean} whether the program runs inside this browser, with less memory and one thread */
export const inBrowser = false;

/**
 * Rejects only if the program does not answer.
 * @param {string} address
 * @param {RequestInit} [init]
 */
export const send = (address, init) => fetch(address, init);

/**
 * @param {string} address
 * @returns {Channel}
 */
export const openChannel = (address) => /** @type {Channel} */ (new WebSocket(new URL(address, document.baseURI).href.replace(/^http/, "ws")));
