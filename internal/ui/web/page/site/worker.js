// The Worker in which the program runs. internal/ui/wasm/worker describes its messages.

import { start } from "./runtime.js";
import { storage } from "./storage.js";

/** @type {(serve: (request: unknown, port: MessagePort) => void) => void} */
let ready = () => {};
/** @type {Promise<(request: unknown, port: MessagePort) => void>} */
const server = new Promise((resolve) => (ready = resolve));
onmessage = async ({ data, ports }) => (await server)(data, ports[0]);

// A message to oneself comes round at once, where a timer would wait for 4 ms.
const loop = new MessageChannel();
/** @type {(() => void)[]} */
const sleepers = [];
loop.port1.onmessage = () => sleepers.shift()?.();

/** @returns {Promise<void>} */
const nextTask = () => new Promise((resolve) => {
  sleepers.push(resolve);
  loop.port2.postMessage(null);
});

async function program() {
  const { ok, status, body } = await fetch(new URL("petak.wasm.gzip", import.meta.url));
  if (!ok || !body) throw new Error(`petak.wasm.gzip: ${status}`);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// The program ends only if it fails, as when memory runs out.
start({ storage, nextTask, ready }, program()).finally(() => postMessage("ended"));
