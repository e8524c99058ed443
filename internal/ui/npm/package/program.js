// Runs a game's WebAssembly program. Its end of the calls is internal/ui/wasm/calls.

import { start } from "./runtime.js";

/** @typedef {[head: string, input?: string | Uint8Array]} Request */

/** @param {URL} url @returns {Promise<BufferSource>} */
async function read(url) {
  // Unlike an import, this asks nothing of a bundler.
  if (url.protocol === "file:") return Reflect.get(globalThis, "process").getBuiltinModule("fs").promises.readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

/**
 * A message to oneself comes round at once, where a timer would wait.
 * @returns {Promise<void>}
 */
const nextTask = () => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve(port1.close());
  port2.postMessage(null);
});

/**
 * Starts a program, and gives the function that asks it one thing at a time.
 * @param {URL} url
 * @param {() => void} ended
 * @returns {Promise<(request: Request) => Promise<any>>}
 */
const launch = (url, ended) => new Promise((launched, failed) => {
  /** @type {{ resolve: (answer: unknown) => void, reject: (error: unknown) => void }} */
  let waiting = { resolve() {}, reject: failed };
  // Go's timers do not keep Node running, so this does while a call may be waiting for one.
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let awake;
  let busy = false;
  const settle = () => {
    busy = false;
    clearInterval(awake);
    return waiting;
  };
  /** @param {unknown} error */
  const end = (error) => {
    ended();
    settle().reject(error);
  };
  const host = {
    nextTask,
    answer: (/** @type {string} */ json) => settle().resolve(JSON.parse(json)),
    fail: (/** @type {string} */ message) => settle().reject(new Error(message)),
    ready: (/** @type {(...request: Request) => void} */ send) => launched((request) => new Promise((resolve, reject) => {
      waiting = { resolve, reject };
      busy = true;
      try {
        send(...request);
      } catch (trap) {
        end(trap);
      }
      awake = busy ? setInterval(() => {}, 1 << 30) : undefined;
    })),
  };
  start(host, read(url)).then(() => end(new Error("the WebAssembly program has stopped, perhaps for lack of memory")), end);
});

/**
 * JSON would turn NaN into null, which stands for an option left out.
 * @param {string} name
 * @param {unknown} value
 */
function exact(name, value) {
  if (typeof value === "number" && !Number.isFinite(value)) throw new TypeError(`"${name}" is ${value}`);
  return value;
}

/**
 * Gives each option two lines: its name, and its value as JSON.
 * @param {object} options
 */
function lines(options) {
  if (typeof options !== "object" || Array.isArray(options)) throw new TypeError(`the options should be an object, not ${JSON.stringify(options)}`);
  let text = "";
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined && value !== null) text += `\n${name.replaceAll("\n", " ")}\n${JSON.stringify(exact(name, value))}`;
  }
  return text;
}

/** @param {unknown} input */
function encode(input) {
  if (typeof input === "string" || input instanceof Uint8Array) return input;
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  if (input instanceof Promise) throw new TypeError("the input is a promise; await it first");
  if (typeof input !== "object" || input === null) throw new TypeError(`the input should be text or an object, not ${String(input)}`);
  return JSON.stringify(input, exact);
}

/**
 * Returns the function that calls a program. The first call loads it, and so does
 * the first after a failure to load or a crash. Calls are answered in order.
 * @param {URL} url
 * @returns {(name: string, input: unknown, options?: object, id?: number) => Promise<any>}
 */
export function program(url) {
  /** @type {ReturnType<typeof launch> | undefined} */
  let running;
  let queue = Promise.resolve();
  return async (name, input, options, id = 0) => {
    /** @type {Request} */
    const request = [`${name}\n${id}${lines(options ?? {})}`];
    if (input !== "") request.push(encode(input));
    const answer = queue.then(async () => {
      running ??= launch(url, () => (running = undefined));
      return (await running)(request);
    });
    queue = answer.then(() => {}, () => {});
    return answer;
  };
}
