import { Button } from "../../kit/Button.jsx";
import { canAct } from "../../play/offers.js";
import { openDialog } from "../../state/dialogs.js";
import { loadDialog, replayBar, run, unseen } from "./state.js";

function Banner() {
  const ReplayBar = replayBar.value;
  if (ReplayBar) return <ReplayBar />;
  if (!unseen.value || !run.value) return null;
  const { figures, setup, running } = run.value;
  return (
    <section class="banner" aria-label="Fair fight">
      <span>
        {running ? "Playing the fight out" : "Played out"}: {figures?.fights ?? 0} of{" "}
        {setup.terms.fights}
      </span>
      <Button kind="quiet" icon="chart" onClick={() => openDialog(loadDialog, { resume: true })}>
        Show results
      </Button>
    </section>
  );
}

/** @type {import("../registry.js").Feature} */
export default {
  entries: () => [
    {
      label: "Is this fight fair?",
      icon: "chart",
      place: "menu",
      order: 121,
      disabled: !canAct.value,
      dialog: loadDialog,
    },
  ],
  slots: { banner: Banner },
};
