import { signal } from "@preact/signals";
import { preference } from "../../state/preferences.js";

/** A control wheel. */
export const ICON =
  "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM3.2 11H10M14 11h6.8M12 14v7";

/** The turn for which the user has opened or closed the card. It outlasts no other turn. */
export const asked = signal({ turn: "", open: false });

export const playsUnasked = preference("autopilot-unasked", /** @type {boolean} */ (false));

/**
 * @typedef {object} Suggestion
 * @property {string} reason
 * @property {import("../../engine/protocol.js").Mark[]} marks
 * @property {number} unit
 * @property {string} temperament
 * @property {{value: string, label: string}[]} choices
 */

export const suggestion = signal(/** @type {Suggestion | null} */ (null));
