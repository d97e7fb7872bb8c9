import { ready } from "../../state/view.js";

/** @type {import("../registry.js").Feature} */
export default {
  entries: () => [
    {
      label: "Share",
      icon: "share",
      place: "toolbar",
      order: 60,
      disabled: !ready.value,
      dialog: () => import("./ShareDialog.jsx"),
    },
    {
      label: "Save to a file",
      icon: "save",
      place: "menu",
      order: 30,
      disabled: !ready.value,
      run: async () => (await import("../../storage/files.js")).saveFile(),
    },
  ],
};
