/** What the top bar and its menu hold: the page's own entries, and those of the features. */

import { computed, signal } from "@preact/signals";
import { middleSquare } from "../board/camera.js";
import { features } from "../features/registry.js";
import { canAct } from "../play/offers.js";
import { openDialog } from "../state/dialogs.js";
import { keepAwake, theme } from "../state/preferences.js";
import { request } from "../state/request.js";
import { playable, ready, scene } from "../state/view.js";
import { canKeepAwake, isDark } from "./device.js";

/** @import { Entry } from "../features/registry.js" */

/** Which of the two a small screen shows. A large one shows both. */
export const shownPane = signal(/** @type {"actions" | "log"} */ ("actions"));

export const openAdd = () =>
  openDialog(() => import("../dialogs/AddDialog.jsx"), { at: middleSquare() });
export const openSurvey = () => openDialog(() => import("../dialogs/SurveyDialog.jsx"));
export const openShortcuts = () => openDialog(() => import("../dialogs/ShortcutsDialog.jsx"));

/** @param {import("../dialogs/EditDialog.jsx").Subject} subject */
export const openEditor = (subject) =>
  openDialog(() => import("../dialogs/EditDialog.jsx"), { subject });

const canUndo = computed(() => playable.value && Boolean(scene.value?.undo));
const canRedo = computed(() => playable.value && Boolean(scene.value?.redo));
const hasFutures = computed(() => playable.value && Boolean(scene.value?.futures.length));

/** @returns {Entry[]} */
function ownEntries() {
  /** @type {Entry[]} */
  const entries = [
    {
      place: "toolbar",
      order: 10,
      label: "Undo",
      icon: "undo",
      disabled: !canUndo.value,
      run: () => request("play.undo"),
    },
    {
      place: "toolbar",
      order: 20,
      label: "Redo",
      icon: "redo",
      disabled: !canRedo.value,
      run: () => request("play.redo"),
    },
    {
      place: "toolbar",
      order: 30,
      label: "Add",
      icon: "add",
      disabled: !canAct.value,
      run: openAdd,
    },
    {
      place: "menu",
      order: 0,
      label: "New encounter",
      icon: "file",
      disabled: !ready.value,
      dialog: () => import("../dialogs/NewDialog.jsx"),
    },
    {
      place: "menu",
      order: 100,
      label: "Encounter settings",
      icon: "settings",
      disabled: !canAct.value,
      run: () => openEditor({ piece: 0 }),
    },
    {
      place: "menu",
      order: 190,
      label: "Board as a list",
      icon: "list",
      disabled: !ready.value,
      run: openSurvey,
    },
    {
      place: "menu",
      order: 290,
      label: "Keyboard shortcuts",
      icon: "keyboard",
      run: openShortcuts,
    },
    {
      place: "menu",
      order: 300,
      label: "Dark theme",
      icon: "moon",
      checked: isDark.value,
      run() {
        theme.value = isDark.value ? "light" : "dark";
      },
    },
  ];
  if (hasFutures.value) {
    entries.push({
      place: "menu",
      order: 110,
      label: "Undone lines of play",
      icon: "branch",
      dialog: () => import("../dialogs/FuturesDialog.jsx"),
    });
  }
  if (canKeepAwake) {
    entries.push({
      place: "menu",
      order: 310,
      label: "Keep the screen awake",
      icon: "sun",
      checked: keepAwake.value,
      run() {
        keepAwake.value = !keepAwake.value;
      },
    });
  }
  return entries;
}

/** @param {Entry["place"]} place */
export function entriesAt(place) {
  return [...ownEntries(), ...features.flatMap((feature) => feature.entries?.() ?? [])]
    .filter((entry) => entry.place === place)
    .sort((one, other) => one.order - other.order);
}

/** @param {Entry} entry */
export function choose({ dialog, props, run }) {
  return dialog ? openDialog(dialog, props) : run?.();
}
