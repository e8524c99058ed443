// The store's files, in IndexedDB. Each change is one transaction, so it is made whole or not at all.

/** @typedef {{name: string, size: number, changed: number}} Info */

/** @param {string} name by which the Go side knows the error */
const failure = (name) => Object.assign(new Error(name), { name });

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const result = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

async function open() {
  const request = indexedDB.open("petak", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("info", { keyPath: "name" });
    request.result.createObjectStore("data");
  };
  const database = await result(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    opening = null;
  };
  return database;
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(info: IDBObjectStore, data: IDBObjectStore) => Promise<T>} work it writes last, and throws only before it does
 */
async function transact(mode, work) {
  const database = await (opening ??= open()).catch((error) => {
    opening = null;
    throw error;
  });
  const transaction = database.transaction(["info", "data"], mode);
  const committed = mode === "readwrite" && new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? failure("AbortError"));
  });
  const [value] = await Promise.all([work(transaction.objectStore("info"), transaction.objectStore("data")), committed]);
  return value;
}

/**
 * @param {IDBObjectStore} store
 * @param {string} name
 */
const existing = async (store, name) => (await result(store.get(name))) ?? Promise.reject(failure("Missing"));

/**
 * @param {string} name
 * @param {(data: IDBObjectStore) => Uint8Array | Promise<Uint8Array>} make
 */
const write = (name, make) => transact("readwrite", async (info, data) => {
  /** @type {[Info | undefined, Uint8Array]} */
  const [before, bytes] = await Promise.all([result(info.get(name)), make(data)]);
  data.put(bytes, name);
  // Readers tell a change by its time, so no two have the same.
  info.put({ name, size: bytes.length, changed: Math.max(Date.now(), (before?.changed ?? 0) + 1) });
});

export const storage = {
  stat: (/** @type {string} */ name) => transact("readonly", (info) => existing(info, name)),
  read: (/** @type {string} */ name) => transact("readonly", (_, data) => existing(data, name)),
  list: (/** @type {string} */ folder) => transact("readonly", (info) => result(info.getAll(IDBKeyRange.bound(`${folder}/`, `${folder}0`, true, true)))),
  replace: (/** @type {string} */ name, /** @type {Uint8Array} */ bytes) => write(name, () => bytes),

  /**
   * No line is ever torn here, so a longer file means that another tab has moved.
   * @param {string} name
   * @param {number} offset
   * @param {Uint8Array} bytes
   */
  append: (name, offset, bytes) => write(name, async (data) => {
    const before = await existing(data, name);
    if (before.length !== offset) throw failure("Behind");
    const after = new Uint8Array(offset + bytes.length);
    after.set(before);
    after.set(bytes, offset);
    return after;
  }),

  remove: (/** @type {string} */ name) => transact("readwrite", async (info, data) => {
    await existing(info, name);
    info.delete(name);
    data.delete(name);
  }),

  /**
   * A page served without HTTPS has no locks. Moves are safe without them, by append.
   * @returns {Promise<() => void>} what releases it
   */
  lock: () => new Promise((resolve, reject) => {
    if (!navigator.locks) return resolve(() => {});
    navigator.locks.request("petak", () => new Promise((release) => resolve(() => release(null)))).catch(reject);
  }),
};
