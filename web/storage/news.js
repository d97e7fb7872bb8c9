import { signal } from "@preact/signals";

/**
 * A word about the encounter just opened, with something that can be done about it. It stays
 * across the top of the page until it is dismissed or another encounter is opened.
 * @typedef {{message: string, urgent?: boolean, action?: {label: string, run: () => unknown}}} News
 */
export const news = signal(/** @type {News | null} */ (null));
