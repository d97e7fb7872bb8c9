import { Button } from "../kit/Button.jsx";
import { Warning } from "../kit/Warning.jsx";
import { canAct } from "../play/offers.js";
import { shownPane } from "../shell/entries.js";
import { Slot } from "../shell/Slot.jsx";
import { typedDice } from "../state/preferences.js";
import { act } from "../state/request.js";
import { scene } from "../state/view.js";

export function endTurn() {
  if (canAct.peek()) act({ action: "end_turn" });
}

/** Always in reach: whose dice are rolled, and the end of the turn. */
export function TurnBar() {
  const { round = 1, order = [], endTurnWarning } = scene.value ?? {};
  const logShown = shownPane.value === "log";
  return (
    <section class="turn-bar" aria-label="Turn">
      <div id="end-turn-warning">{endTurnWarning && <Warning text={endTurnWarning} />}</div>
      <Button
        class="pane-switch"
        icon="list"
        label="Log"
        aria-pressed={logShown}
        onClick={() => {
          shownPane.value = logShown ? "actions" : "log";
        }}
      />
      <button
        type="button"
        role="switch"
        class="button quiet dice-switch"
        aria-checked={typedDice.value}
        title="On: you roll real dice and type them in. Off: the app rolls."
        onClick={() => {
          typedDice.value = !typedDice.value;
        }}
      >
        <span class="switch" />
        My dice
      </button>
      <Slot name="turn" />
      <Button
        kind={endTurnWarning || order.length === 0 ? "plain" : "primary"}
        class="end-turn"
        aria-describedby="end-turn-warning"
        disabled={!canAct.value}
        onClick={endTurn}
      >
        {round === 0 ? "Roll initiative" : "End turn"}
      </Button>
    </section>
  );
}
