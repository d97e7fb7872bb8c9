import { unsaved } from "./draft.js";
import { readListings } from "./records.js";

/** @import { Listing } from "./records.js" */

/**
 * Every encounter, the latest first, with those that storage has refused.
 * @param {(error: unknown) => void} [onFault] Told if the stored ones cannot be read.
 * @returns {Promise<Listing[]>}
 */
export async function listEncounters(onFault) {
  const held = unsaved.peek().map((draft) => draft.toWrite());
  const stored = await readListings().catch((error) => {
    onFault?.(error);
    return [];
  });
  const all = [...held, ...stored.filter(({ key }) => !held.some((draft) => draft.key === key))];
  return all.sort((one, other) => (other.savedAt || 0) - (one.savedAt || 0));
}
