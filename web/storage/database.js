/** The browser's database. Every site of one owner on GitHub Pages shares it, hence the prefix. */

import { openDB, unwrap } from "idb";

/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Transaction */

/** @type {Promise<import("idb").IDBPDatabase> | null} */
let connection = null;

/** Safari drops a connection while a page is in the background, and tells only by these. */
const LOST_CONNECTION = ["UnknownError", "InvalidStateError"];

/**
 * Do some work, and if the connection has been lost, once more with a new one.
 * @template T
 * @param {(db: import("idb").IDBPDatabase) => Promise<T>} work
 */
export async function withDatabase(work) {
  const used = database();
  try {
    return await work(await used);
  } catch (error) {
    if (!(error instanceof Error && LOST_CONNECTION.includes(error.name))) throw error;
    if (connection === used) connection = null;
    (await used.catch(() => null))?.close();
    return work(await database());
  }
}

function database() {
  connection ??= connect().catch((error) => {
    connection = null;
    throw error;
  });
  return connection;
}

async function connect() {
  const db = await openDB("hard-turn", 1, {
    upgrade(created) {
      created.createObjectStore("fights", { keyPath: "key" });
      created.createObjectStore("vehicles", { keyPath: "id" });
      // By a fight's key; steps by its key and their number.
      for (const name of ["positions", "steps", "attachments"]) created.createObjectStore(name);
    },
    blocking() {
      db.close();
      connection = null;
    },
    terminated() {
      connection = null;
    },
  });
  return db;
}

/**
 * Make changes that are all on disk when this resolves, or else none of them.
 * @template T
 * @param {string[]} stores
 * @param {(store: (name: string) => IDBObjectStore, tx: Transaction) => Promise<T> | T} change
 * @returns {Promise<T>}
 */
export function transact(stores, change) {
  return withDatabase((db) =>
    complete(db.transaction(stores, "readwrite", { durability: "strict" }), change),
  );
}

/**
 * @template T
 * @param {Transaction} tx
 * @param {(store: (name: string) => IDBObjectStore, tx: Transaction) => Promise<T> | T} change
 */
async function complete(tx, change) {
  const plain = /** @type {IDBTransaction} */ (unwrap(tx));
  const changed = (async () => {
    try {
      return await change((name) => plain.objectStore(name), tx);
    } catch (error) {
      if (!plain.error) plain.abort();
      throw error;
    }
  })();
  const [result, done] = await Promise.allSettled([changed, tx.done]);
  if (result.status === "rejected") throw plain.error ?? result.reason;
  if (done.status === "rejected") throw plain.error ?? done.reason;
  return result.value;
}

/** Why storing failed, in words. @param {unknown} error */
export function storageFault(error) {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "This browser's storage is full.";
  if (LOST_CONNECTION.includes(name)) return "This browser's storage is not answering.";
  return "This browser does not let the page store anything.";
}

export function randomKey() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
}

/** Pass a fault on in words. @param {unknown} error @returns {never} */
export function explain(error) {
  throw new Error(storageFault(error));
}
