// An open game: the page's end of the exchange that internal/app/protocol defines.

import { gameHash, gamePath, worded } from "./api.js";
import { rejoin, serverAnswers } from "./link.js";
import { toast } from "./messages.js";
import { openChannel } from "./transport.js";
import { t } from "./words.js";

/** @import { Channel } from "./transport.js" */

/**
 * @template {keyof Protocols} G
 * @typedef {Omit<import("./protocol.js").State, "view"> & {view: Protocols[G]["view"]}} State
 */

/**
 * @template {keyof Protocols} G
 * @typedef {{id?: number, state?: State<G>, answer?: unknown, done?: boolean, error?: string, stale?: boolean}} Reply
 */

/** For a command that suits any position, such as steering in real time. */
export const anyRevision = -1;

const reconnectMs = 200;

/** @template {keyof Protocols} G */
export class LiveGame {
  /** @type {State<G>} */
  state;
  #signal;
  #socket;
  #received = performance.now();
  #lastID = 0;
  /** @type {HTMLElement | undefined} */
  #refusal;
  /** @type {Map<number, (reply: Reply<G>) => void>} */
  #requests = new Map();
  /** @type {Set<() => void>} each ends one question */
  #questions = new Set();
  /** @type {((state: State<G>, fresh: boolean) => void)[]} */
  #listeners = [];

  /**
   * Opens a game until the signal aborts.
   * @template {keyof Protocols} G
   * @param {G} game
   * @param {string} id
   * @param {AbortSignal} signal
   * @returns {Promise<LiveGame<G>>}
   */
  static async open(game, id, signal) {
    /** @type {{socket: Channel, state: State<G>}} */
    const { socket, state } = await connect(id, signal);
    if (state.game !== game) throw new Error(t("%s is a game of %s", id, state.game));
    // A checkpoint opens as a new game.
    if (state.id !== id) history.replaceState(null, "", gameHash(state.game, state.id));
    return new LiveGame(socket, state, signal);
  }

  /**
   * @param {Channel} socket
   * @param {State<G>} state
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
   * @param {(state: State<G>, fresh: boolean) => void} listener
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
   * Sends a move, and resolves to whether it was carried out and saved; by
   * then the listeners have its state. A refusal is shown to the player, and
   * the listeners get the state again, to undo whatever was drawn ahead of it.
   * @param {string} move
   * @param {number} [revision] of the position in which the player chose it
   * @returns {Promise<boolean>}
   */
  move(move, revision = this.state.revision) {
    return new Promise((resolve) => this.#send({ do: move, revision }, ({ error, stale }) => {
      // A refusal goes once a command succeeds: it may be covering a clock.
      if (!error) this.#refusal?.remove();
      else if (!stale) this.#refusal = toast(error);
      if (error && !this.#signal.aborted) this.#tell(false);
      resolve(!error);
    }));
  }

  /**
   * Sends a declared command, on the same terms as a move.
   * @template {keyof Protocols[G]["commands"] & string} C
   * @param {C} command
   * @param {Input<Protocols[G]["commands"][C]>} [input]
   * @param {number} [revision]
   */
  do(command, input = undefined, revision = this.state.revision) {
    return this.move(withInput(command, input), revision);
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.#send({ pause: paused }, () => {});
  }

  /**
   * Asks for advice on this position, and resolves to the last answer; or to
   * null if the position changes first or the signal aborts.
   * @template {keyof Protocols[G]["questions"] & string} Q
   * @param {Q} question
   * @param {Input<Protocols[G]["questions"][Q]>} [input]
   * @param {{onanswer?: (answer: Output<Protocols[G]["questions"][Q]>) => void, signal?: AbortSignal}} [options]
   *   onanswer gets each answer as it improves
   * @returns {Promise<Output<Protocols[G]["questions"][Q]> | null>}
   */
  ask(question, input = undefined, { onanswer, signal } = {}) {
    return new Promise((resolve, reject) => {
      /** @type {Output<Protocols[G]["questions"][Q]> | null} */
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
      id = this.#send({ ask: withInput(question, input) }, ({ done, answer, error, stale }) => {
        if (!done) {
          last = /** @type {Output<Protocols[G]["questions"][Q]>} */ (answer);
          return onanswer?.(last);
        }
        this.#questions.delete(drop);
        if (error && !stale) reject(new Error(error));
        else resolve(stale ? null : last);
      });
    });
  }

  /**
   * @param {object} request
   * @param {(reply: Reply<G>) => void} onreply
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
      /** @type {Reply<G>} */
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
      const trouble = t("%s. Reload the page to try again", error.message);
      if (!this.#signal.aborted) this.#accept({ ...this.state, thinking: false, trouble }, false);
    });
    if (!found) return;
    this.#socket = found.socket;
    this.#listen();
    this.#accept(found.state, true);
  }

  /**
   * @param {State<G>} state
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

/**
 * A name, and after it a string as it is or anything else as JSON.
 * @param {string} name
 * @param {unknown} input
 */
const withInput = (name, input) => (input === undefined ? name : `${name} ${typeof input === "string" ? input : JSON.stringify(input)}`);

/** The reply to a request that the server never answered. The banner has told the player. */
const lost = { done: true, stale: true, error: "no connection" };

/**
 * Connects, waiting for the server if need be, and gives the first state.
 * @template {keyof Protocols} G
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<{socket: Channel, state: State<G>}>}
 */
async function connect(id, signal) {
  for (;;) {
    signal.throwIfAborted();
    const socket = openChannel(worded(`${gamePath(id)}/live`));
    signal.addEventListener("abort", () => socket.close(), { once: true });
    /** @type {Reply<G>} */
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
