import { useEffect } from "preact/hooks";
import { Button } from "../../kit/Button.jsx";
import { dialogs } from "../../state/dialogs.js";
import { latestOnly } from "../../state/latest.js";
import { showError } from "../../state/notices.js";
import { request } from "../../state/request.js";
import { scene } from "../../state/view.js";
import { playsUnasked, suggestion } from "./state.js";
import { TemperamentSelect } from "./TemperamentSelect.jsx";
import "./autopilot.css";

/** Long enough to see what is coming. */
const PAUSE_MILLISECONDS = 1200;

const suggesting = latestOnly("autopilot.suggest");
let playing = false;

/** A second tap while the first is under way must not play the next unit's turn as well. */
async function play() {
  if (playing) return;
  playing = true;
  await request("autopilot.play");
  playing = false;
}

/** @param {{close: () => void}} props */
export default function SuggestionCard({ close }) {
  const shown = scene.value;
  const suggested = suggestion.value;

  useEffect(() => {
    suggesting.ask({}, ({ result, error }) => {
      suggestion.value = result ?? null;
      if (error) showError(error.message);
    });
  }, [shown]);

  useEffect(
    () => () => {
      suggesting.drop();
      suggestion.value = null;
    },
    [],
  );

  // After an Undo it waits, or the turn that was taken back would be played again at once.
  const due = playsUnasked.value && shown?.autopilot && !shown.redo && !shown.outcome;
  const unasked = Boolean(due) && dialogs.value.length === 0;
  useEffect(() => {
    const timer = unasked ? setTimeout(play, PAUSE_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [unasked, shown]);

  if (!suggested) return null;
  return (
    <section class="card suggestion" aria-label="Suggested turn">
      <p aria-live="polite">{suggested.reason}</p>
      <Button kind="quiet" icon="close" label="Hide the suggestion" onClick={close} />
      <div class="row">
        <TemperamentSelect
          label="Autopilot"
          units={[suggested.unit]}
          value={suggested.temperament}
          choices={suggested.choices}
        />
        <Button kind="primary" icon="play" onClick={play}>
          Play this turn
        </Button>
      </div>
    </section>
  );
}
