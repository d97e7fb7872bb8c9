/** Fights in the database. Their texts are Python's, and nothing here looks inside them. */

import { randomKey, transact, withDatabase } from "./database.js";

/**
 * @typedef {object} About
 * @property {string} id The same for every copy that came from one encounter by link or file.
 * @property {"gm" | "players"} audience
 * @property {string} stamp Names the position.
 * @property {string} name
 * @property {string} ruleset Its title.
 * @property {number} round
 * @property {number} cursor The step that led to the position.
 * @property {number} length How many steps there are.
 */

/**
 * A line of the list of encounters.
 * @typedef {object} Listing
 * @property {string} key
 * @property {About} about
 * @property {string | null} revision Changes with each write. Null until the first.
 * @property {string} writer The draft that made that write.
 * @property {number} savedAt
 * @property {boolean} [deleted]
 */

/**
 * A fight in memory. `steps` has only those that the database lacks.
 * @typedef {object} Contents
 * @property {string} head
 * @property {[number, string][]} pieces
 * @property {[number, string][]} steps
 * @property {Record<string, unknown>} [attachments] Left as they are if absent.
 * @property {unknown} [view] To paint while Python starts.
 * @typedef {Listing & Contents} Write
 */

const STORES = ["fights", "positions", "steps", "attachments"];

/** @param {string} key */
const stepsOf = (key, first = 0, last = Infinity) => IDBKeyRange.bound([key, first], [key, last]);

/** The latest first. @returns {Promise<Listing[]>} */
export async function readListings() {
  const listings = await withDatabase((db) => db.getAll("fights"));
  return listings.sort((one, other) => (other.savedAt || 0) - (one.savedAt || 0));
}

/** In one transaction, since another tab may be writing. @param {string} key */
export async function readRecord(key) {
  const [listing, position, attachments] = await withDatabase((db) => {
    const tx = db.transaction(STORES);
    const parts = ["fights", "positions", "attachments"].map((n) => tx.objectStore(n).get(key));
    return Promise.all([...parts, tx.done]);
  });
  return listing && /** @type {Write} */ ({ ...position, ...listing, attachments, steps: [] });
}

/**
 * A stored step never changes, so these need not be read together with the position.
 * @param {string} key @param {number} first @param {number} last
 * @returns {Promise<[number, string][]>}
 */
export async function readSteps(key, first, last) {
  if (first > last) return [];
  return withDatabase((db) => db.getAll("steps", stepsOf(key, first, last)));
}

/**
 * Store a fight. If another draft has written since this one read, both are kept: this one gets a
 * record of its own, with the steps that the two have in common.
 * @param {Write} write
 * @returns {Promise<{key: string, revision: string} | null>} Null if its record has vanished.
 */
export function writeRecord(write) {
  const { about, writer, savedAt, deleted, head, pieces, steps, attachments, view } = write;
  return transact(STORES, async (store, tx) => {
    let { key } = write;
    const found = await tx.objectStore("fights").get(key);
    if (!found && write.revision) return null;
    if (found && found.revision !== write.revision && found.writer !== writer) {
      const shared = stepsOf(key, 0, (steps[0]?.[0] ?? about.length) - 1);
      const map = await tx.objectStore("attachments").get(key);
      const common = await tx.objectStore("steps").getAll(shared);
      key = randomKey();
      for (const step of common) store("steps").put(step, [key, step[0]]);
      if (map) store("attachments").put(map, key);
    }
    const revision = randomKey();
    store("fights").put({ key, about, revision, writer, savedAt, deleted });
    store("positions").put({ head, pieces, view }, key);
    for (const step of steps) store("steps").put(step, [key, step[0]]);
    if (attachments) store("attachments").put(attachments, key);
    return { key, revision };
  });
}

/** @param {string} key @param {boolean} deleted */
export function markDeleted(key, deleted) {
  return transact(["fights"], async (store, tx) => {
    const listing = await tx.objectStore("fights").get(key);
    if (listing) store("fights").put({ ...listing, deleted });
  });
}

/** @param {string} key */
export function eraseRecord(key) {
  return transact(STORES, (store) => {
    for (const name of STORES) store(name).delete(name === "steps" ? stepsOf(key) : key);
  });
}
