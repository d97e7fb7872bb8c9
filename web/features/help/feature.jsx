import { Button } from "../../kit/Button.jsx";
import { lazy } from "../../kit/lazy.jsx";
import { openDialog } from "../../state/dialogs.js";

const SwitchHelp = lazy(() => import("./SwitchHelp.jsx"));

/** @type {import("../registry.js").Feature} */
export default {
  entries: () => [
    {
      label: "Rules reference",
      icon: "book",
      place: "menu",
      order: 200,
      dialog: () => import("./ManualDialog.jsx"),
    },
  ],
  slots: {
    offerHelp: ({ offer, brief }) => (
      <Button
        kind="quiet"
        icon="help"
        {...(brief && { label: `How ${offer.label} works` })}
        onClick={() => openDialog(() => import("./ActionDialog.jsx"), { offer })}
      >
        {!brief && "How it works"}
      </Button>
    ),
    form: ({ form }) => (form.kind === "settings" ? <SwitchHelp fields={form.fields} /> : null),
  },
};
