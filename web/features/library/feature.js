import { computed } from "@preact/signals";
import { lazy } from "../../kit/lazy.jsx";
import { playable, tokens } from "../../state/view.js";

const hasUnits = computed(() => [...tokens.value.values()].some(({ layer }) => layer === "unit"));

/** @type {import("../registry.js").Feature} */
export default {
  entries: () => [
    {
      label: "Keep a vehicle",
      icon: "copy",
      place: "menu",
      order: 130,
      disabled: !(playable.value && hasUnits.value),
      dialog: () => import("./KeepDialog.jsx"),
    },
  ],
  slots: { addDialog: lazy(() => import("./Library.jsx")) },
};
