/** Choices that belong to this device, not to an encounter. */

import { signal } from "@preact/signals";

/**
 * A signal whose value outlasts a reload, where the browser lets us store it.
 * @template T
 * @param {string} name
 * @param {T} initial
 */
export function preference(name, initial) {
  const key = `hard-turn:${name}`;
  const chosen = signal(initial);
  try {
    chosen.value = JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
  } catch {
    // Storage is forbidden or the entry is damaged: start from the default.
  }
  let stored = chosen.peek();
  chosen.subscribe((value) => {
    if (value === stored) return;
    stored = value;
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // The choice still holds until the page is closed.
    }
  });
  return chosen;
}

export const typedDice = preference("typed-dice", /** @type {boolean} */ (false));
export const keepAwake = preference("keep-awake", /** @type {boolean} */ (false));
export const theme = preference("theme", /** @type {"system" | "dark" | "light"} */ ("system"));
