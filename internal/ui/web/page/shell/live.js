// An open game: the page's end of the WebSocket.

import { gameHash, gamePath } from "./api.js";
import { rejoin, serverAnswers } from "./link.js";
import { toast } from "./messages.js";

/** @import { Summary } from "./api.js" */

/**
 * @template View
 * @typedef {Summary & {
 *   revision: number, ms: number, running: boolean, paused: boolean, thinking: boolean, trouble?: string, view: View,
 * }} State
 */

/** @typedef {{id?: number, state?: State<any>, answer?: unknown, done?: boolean, error?: string, stale?: boolean}} Reply */

/** For a command that suits any position, such as steering in real time. */
export const anyRevision = -1;

const reconnectMs = 200;

/** @template View */
export class LiveGame {
  /** @type {State<View>} */
  state;
  #signal;
  #socket;
  #received = performance.now();
  #lastID = 0;
  /** @type {HTMLElement | undefined} */
  #refusal;
  /** @type {Map<number, (reply: Reply) => void>} */
  #requests = new Map();
  /** @type {Set<() => void>} each ends one question */
  #questions = new Set();
  /** @type {((state: State<View>, fresh: boolean) => void)[]} */
  #listeners = [];

  /**
   * Opens a game until the signal aborts.
   * @template V
   * @param {string} id
   * @param {AbortSignal} signal
   * @returns {Promise<LiveGame<V>>}
   */
  static async open(id, signal) {
    const { socket, state } = await connect(id, signal);
    // A checkpoint opens as a new game.
    if (state.id !== id) history.replaceState(null, "", gameHash(state.game, state.id));
    return new LiveGame(socket, state, signal);
  }

  /**
   * @param {WebSocket} socket
   * @param {State<View>} state
   * @param {AbortSignal} signal
   */
  constructor(socket, state, signal) {
    this.state = state;
    this.#signal = signal;
    this.#socket = socket;
    this.#listen();
  }

  /**
   * Calls a function now and with each later state. fresh says that no advice
   * is under way, because this is a new position or a new connection.
   * @param {(state: State<View>, fresh: boolean) => void} listener
   */
  watch(listener) {
    this.#listeners.push(listener);
    listener(this.state, true);
  }

  /** The time played, in milliseconds, at this moment. */
  clock() {
    return this.state.ms + (this.state.running ? performance.now() - this.#received : 0);
  }

  /**
   * Sends a command, and resolves to whether it was carried out and saved; by
   * then the listeners have its state. A refusal is shown to the player, and
   * the listeners get the state again, to undo whatever was drawn ahead of it.
   * @param {string} command
   * @param {number} [revision] of the position in which the player chose it
   * @returns {Promise<boolean>}
   */
  do(command, revision = this.state.revision) {
    return new Promise((resolve) => this.#send({ do: command, revision }, ({ error, stale }) => {
      // A refusal goes once a command succeeds: it may be covering a clock.
      if (!error) this.#refusal?.remove();
      else if (!stale) this.#refusal = toast(error);
      if (error && !this.#signal.aborted) this.#tell(false);
      resolve(!error);
    }));
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.#send({ pause: paused }, () => {});
  }

  /**
   * Asks for advice on this position, and resolves to the last answer; or to
   * null if the position changes first or the signal aborts.
   * @param {string} question
   * @param {{onanswer?: (answer: any) => void, signal?: AbortSignal}} [options] onanswer gets each answer as it improves
   * @returns {Promise<any>}
   */
  ask(question, { onanswer, signal } = {}) {
    return new Promise((resolve, reject) => {
      /** @type {unknown} */
      let last = null;
      let id = 0;
      const drop = () => {
        if (this.#requests.delete(id)) this.#socket.send(JSON.stringify({ id, cancel: true }));
        this.#questions.delete(drop);
        resolve(null);
      };
      if (signal?.aborted) return drop();
      signal?.addEventListener("abort", drop, { once: true });
      this.#questions.add(drop);
      id = this.#send({ ask: question }, ({ done, answer, error, stale }) => {
        if (!done) {
          last = answer;
          return onanswer?.(answer);
        }
        this.#questions.delete(drop);
        if (error && !stale) reject(new Error(error));
        else resolve(stale ? null : last);
      });
    });
  }

  /**
   * @param {object} request
   * @param {(reply: Reply) => void} onreply
   */
  #send(request, onreply) {
    const id = ++this.#lastID;
    if (this.#socket.readyState === WebSocket.OPEN) {
      this.#requests.set(id, onreply);
      this.#socket.send(JSON.stringify({ id, ...request }));
    } else {
      queueMicrotask(() => onreply(lost));
    }
    return id;
  }

  #listen() {
    this.#socket.onmessage = ({ data }) => {
      /** @type {Reply} */
      const reply = JSON.parse(data);
      if (reply.state) return this.#accept(reply.state, reply.state.revision !== this.state.revision);
      const onreply = this.#requests.get(reply.id ?? 0);
      if (reply.done) this.#requests.delete(reply.id ?? 0);
      onreply?.(reply);
    };
    this.#socket.onclose = () => this.#reconnect();
  }

  async #reconnect() {
    this.state = { ...this.state, ms: this.clock(), running: false };
    const unanswered = [...this.#requests.values()];
    this.#requests.clear();
    for (const onreply of unanswered) onreply(lost);
    const found = await rejoin(connect(this.state.id, this.#signal)).catch((error) => {
      // The game was deleted or damaged meanwhile. Without a notice that stays, moves would only spring back.
      const trouble = `${error.message}. Reload the page to try again`;
      if (!this.#signal.aborted) this.#accept({ ...this.state, thinking: false, trouble }, false);
    });
    if (!found) return;
    this.#socket = found.socket;
    this.#listen();
    this.#accept(found.state, true);
  }

  /**
   * @param {State<View>} state
   * @param {boolean} fresh
   */
  #accept(state, fresh) {
    if (fresh) for (const drop of this.#questions) drop();
    this.state = state;
    this.#received = performance.now();
    this.#tell(fresh);
  }

  /** @param {boolean} fresh */
  #tell(fresh) {
    for (const listener of this.#listeners) listener(this.state, fresh);
  }
}

/** The reply to a request that the server never answered. The banner has told the player. */
const lost = { done: true, stale: true, error: "no connection" };

/**
 * Connects, waiting for the server if need be, and gives the first state.
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<{socket: WebSocket, state: State<any>}>}
 */
async function connect(id, signal) {
  for (;;) {
    signal.throwIfAborted();
    const socket = new WebSocket(`ws://${location.host}${gamePath(id)}/live`);
    signal.addEventListener("abort", () => socket.close(), { once: true });
    /** @type {Reply} */
    const first = await new Promise((resolve) => {
      socket.onmessage = ({ data }) => resolve(JSON.parse(data));
      socket.onclose = () => resolve({});
    });
    if (first.state) return { socket, state: first.state };
    if (first.error) throw new Error(first.error);
    await serverAnswers();
    await new Promise((resolve) => setTimeout(resolve, reconnectMs));
  }
}
