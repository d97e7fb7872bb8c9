import { signal } from "@preact/signals";
import { clearError, showError } from "./notices.js";

/**
 * Imports a module whose default export renders a `Dialog`. It gets `close` among its props.
 * @typedef {() => Promise<{default: import("preact").ComponentType<any>}>} DialogLoader
 */

/**
 * @typedef {object} OpenDialog
 * @property {number} key
 * @property {import("preact").ComponentType<any>} Content
 * @property {Record<string, unknown>} props
 * @property {() => void} close
 */

/** The topmost comes last. */
export const dialogs = signal(/** @type {OpenDialog[]} */ ([]));

let opened = 0;

/**
 * Open a dialog, over any that is open already.
 * @param {DialogLoader} load
 * @param {Record<string, unknown>} [props]
 */
export async function openDialog(load, props = {}) {
  const module = await load().catch(() => null);
  if (!module) return showError("That part of the page could not be fetched. Try again online.");
  if (dialogs.value.at(-1)?.Content === module.default && !Object.keys(props).length) return;
  const key = ++opened;
  const close = () => {
    dialogs.value = dialogs.value.filter((dialog) => dialog.key !== key);
  };
  clearError();
  dialogs.value = [...dialogs.value, { key, Content: module.default, props, close }];
}

export function closeDialogs() {
  dialogs.value = [];
}
