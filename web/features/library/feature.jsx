import { computed } from "@preact/signals";
import { Button } from "../../kit/Button.jsx";
import { lazy } from "../../kit/lazy.jsx";
import { openAdd } from "../../shell/entries.js";
import { playable, tokens } from "../../state/view.js";

const hasUnits = computed(() => [...tokens.value.values()].some(({ layer }) => layer === "unit"));

function EmptyBoard() {
  if (!playable.value || hasUnits.value) return null;
  return (
    <div class="card row">
      <p class="grow">Nobody is here yet.</p>
      <Button kind="primary" icon="add" onClick={openAdd}>
        Choose vehicles
      </Button>
    </div>
  );
}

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
  slots: { addDialog: lazy(() => import("./Library.jsx")), boardCard: EmptyBoard },
};
