import { playable } from "../../state/view.js";
import Underlay from "./Underlay.jsx";

/** @type {import("../registry.js").Feature} */
export default {
  entries: () => [
    {
      label: "Map image",
      icon: "image",
      place: "menu",
      order: 105,
      disabled: !playable.value,
      dialog: () => import("./MapDialog.jsx"),
    },
  ],
  slots: { boardUnderlay: Underlay },
};
