import { ready } from "../../state/view.js";
import { keepBroadcasting, openScreen } from "./broadcast.js";

// After the page has started, so that storage sees each reply first.
queueMicrotask(keepBroadcasting);

/** @type {import("../registry.js").Feature} */
export default {
  entries: () => [
    {
      label: "Players' screen",
      icon: "screen",
      place: "menu",
      order: 150,
      disabled: !ready.value,
      run: openScreen,
    },
  ],
};
