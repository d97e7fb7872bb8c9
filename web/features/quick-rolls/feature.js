import { openDialog } from "../../state/dialogs.js";

const dialog = () => import("./RollsDialog.jsx");

function followAddress() {
  if (location.hash === "#rolls") openDialog(dialog);
}

addEventListener("hashchange", followAddress);
followAddress();

/** @type {import("../registry.js").Feature} */
export default {
  entries: () => [{ label: "Quick rolls", icon: "dice", place: "menu", order: 190, dialog }],
};
