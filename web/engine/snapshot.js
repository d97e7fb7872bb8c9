/**
 * Keeps an image of Python's memory, taken just after its imports, for a quicker next start.
 * It holds no fight. One that is missing, stale or damaged reads as null.
 */

import { interpreterUrl, library } from "virtual:python";

// Other projects may share this origin.
const CACHE = `hard-turn:${new URL(".", location.href).pathname}:snapshot`;
// Both names hold a hash of their contents, and the interpreter's covers Pyodide's own files.
const KEY = `${library.url}?with=${interpreterUrl.split("/").at(-1)}`;
const DIGEST = "Snapshot-Digest";

/** @returns {Promise<ArrayBuffer | null>} */
export async function readSnapshot() {
  try {
    const stored = await caches.match(KEY, { cacheName: CACHE });
    if (!stored) return null;
    const snapshot = await stored.arrayBuffer();
    if ((await digest(snapshot)) === stored.headers.get(DIGEST)) return snapshot;
  } catch {
    // Storage is forbidden, or the entry cannot be read.
  }
  await dropSnapshot();
  return null;
}

/** Whether there is a place for one, and none in it. */
export async function snapshotWanted() {
  return "caches" in globalThis && !(await caches.match(KEY, { cacheName: CACHE }));
}

/** @param {ArrayBuffer} snapshot It is emptied, to free its memory at once. */
export async function storeSnapshot(snapshot) {
  const headers = { [DIGEST]: await digest(snapshot) };
  await dropSnapshot();
  const cache = await caches.open(CACHE);
  await cache.put(KEY, new Response(snapshot, { headers }));
  snapshot.transfer?.(0);
}

export async function dropSnapshot() {
  try {
    await caches.delete(CACHE);
  } catch {
    // Where storage is forbidden there is nothing to drop.
  }
}

/** @param {ArrayBuffer} bytes */
async function digest(bytes) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join("-");
}
