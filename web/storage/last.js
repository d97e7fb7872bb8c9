/**
 * What outlasts the page in the storage that can be written at once: which fight was open, and
 * any write that the closing of the tab cut short.
 */

import { unsaved } from "./draft.js";
import { writeRecord } from "./records.js";

/** @typedef {{key?: string, example?: string}} Last */

const LAST = "hard-turn:last";
const RESCUE = "hard-turn:rescue:";

/** @template T @param {() => T} use Either storage may be full or forbidden. */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A tab reloads its own fight; a new tab opens the latest of any. @param {Last} last */
export function rememberLast(last) {
  attempt(() => sessionStorage.setItem(LAST, JSON.stringify(last)));
  attempt(() => localStorage.setItem(LAST, JSON.stringify(last)));
}

/** @returns {Last} */
export function recallLast() {
  return attempt(() => JSON.parse(sessionStorage[LAST] ?? localStorage[LAST])) ?? {};
}

/** Finish the writes that an earlier page left, and see to it that this one leaves its own. */
export async function rescueWrites() {
  /** @type {string[]} */
  const left = [];
  addEventListener("pagehide", () => {
    for (const draft of unsaved.peek()) {
      const text = JSON.stringify({ ...draft.toWrite(), view: undefined });
      attempt(() => localStorage.setItem(RESCUE + draft.writer, text));
      left.push(RESCUE + draft.writer);
    }
  });
  // A page that the Back button brings to life finishes them itself.
  addEventListener("pageshow", () => {
    for (const name of left.splice(0)) attempt(() => localStorage.removeItem(name));
  });
  const names = attempt(() => Object.keys(localStorage)) ?? [];
  for (const name of names.filter((each) => each.startsWith(RESCUE))) {
    try {
      await writeRecord(JSON.parse(localStorage[name]));
    } catch {
      // The database still refuses, so it waits for the next visit.
      continue;
    }
    localStorage.removeItem(name);
  }
}
