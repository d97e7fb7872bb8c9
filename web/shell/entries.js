import { features } from "../features/registry.js";
import { openDialog } from "../state/dialogs.js";

/** @import { Entry } from "../features/registry.js" */

/** @param {Entry["place"]} place */
export function entriesAt(place) {
  return features
    .flatMap((feature) => feature.entries?.() ?? [])
    .filter((entry) => entry.place === place)
    .sort((one, other) => one.order - other.order);
}

/** @param {Entry} entry */
export function choose({ dialog, props, run }) {
  return dialog ? openDialog(dialog, props) : run?.();
}
