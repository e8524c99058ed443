// How the static site reaches the program: in a Worker. It stands in for shell/transport.js.

import { keepOffline } from "./updates.js";

/** @import { Channel } from "../shell/transport.js" */

export const inBrowser = true;

/** @type {Worker | null} */
let worker = null;
/** @type {Set<() => void>} each ends a request that is under way */
const pending = new Set();

/** A Worker that has ended is started again by the next request. */
function startWorker() {
  const started = new Worker("site/worker.js", { type: "module" });
  started.onmessage = started.onerror = () => {
    started.terminate();
    if (worker === started) worker = null;
    for (const end of pending) end();
  };
  return started;
}

/**
 * Begins a request, and returns the means to add to it and to end it.
 * @param {object} request
 * @param {(data: any) => void} ondata
 * @param {() => void} onend
 */
function begin(request, ondata, onend) {
  const { port1, port2 } = new MessageChannel();
  const end = () => {
    if (!pending.delete(end)) return;
    port1.postMessage(null);
    port1.close();
    onend();
  };
  pending.add(end);
  port1.onmessage = ({ data }) => (data === null ? end() : ondata(data));
  (worker ??= startWorker()).postMessage(request, [port2]);
  return { post: (/** @type {string} */ text) => port1.postMessage(text), end };
}

/** @type {typeof import("../shell/transport.js").send} */
export async function send(address, { method = "GET", body, signal } = {}) {
  if (!address.startsWith("api/")) return fetch(address);
  const bytes = body ? new Uint8Array(await new Response(body).arrayBuffer()) : null;
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const { end } = begin({ method, address, body: bytes }, ({ status, type, note, body }) => {
      resolve(new Response(body, { status, headers: { "Content-Type": type, "Petak-Note": encodeURIComponent(note) } }));
    }, () => reject(new Error("no answer")));
    signal?.addEventListener("abort", end, { once: true });
  });
}

/** @type {typeof import("../shell/transport.js").openChannel} */
export function openChannel(address) {
  const { post, end } = begin({ address, live: true }, (data) => channel.onmessage?.({ data }), () => {
    channel.readyState = WebSocket.CLOSED;
    queueMicrotask(() => channel.onclose?.());
  });
  /** @type {Channel} */
  const channel = { readyState: WebSocket.OPEN, onmessage: null, onclose: null, send: post, close: end };
  return channel;
}

// The program is the largest file, so the copy for use offline waits for it.
send("api/ping").then(keepOffline, () => {});
