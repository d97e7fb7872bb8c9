import { Button } from "../../kit/Button.jsx";
import { ready } from "../../state/view.js";
import { OpenFile, pickFile } from "./OpenFile.jsx";
import { Banners, SavedLight } from "./Status.jsx";
import "./encounters.css";

const backUp = async () => (await import("../../storage/backup.js")).backUp();

/** @type {import("../registry.js").Feature} */
export default {
  entries: () => [
    {
      label: "Encounters",
      icon: "list",
      place: "menu",
      order: 10,
      disabled: !ready.value,
      dialog: () => import("./EncountersDialog.jsx"),
    },
    { label: "Open a file", icon: "open", place: "menu", order: 20, run: pickFile },
  ],
  slots: {
    page: OpenFile,
    banner: Banners,
    status: SavedLight,
    outcome: () => (
      <Button icon="save" onClick={backUp}>
        Back up everything
      </Button>
    ),
  },
};
