import { signal } from "@preact/signals";

/**
 * What is kept beside the open fight, such as a map, by name. It is in saves and files but not in
 * links. It may come from anyone's file, so whoever draws it checks it. `attach` changes it.
 */
export const attachments = signal(/** @type {Record<string, any>} */ ({}));
