import { engine } from "../engine/engine.js";
import { Button } from "../kit/Button.jsx";
import { ready } from "../state/view.js";

/** Progress until the rules are running, or why they are not. */
export function Starting() {
  const { phase, progress, message } = engine.status.value;
  if (phase === "failed") {
    return (
      <div class="card tool-card">
        <p class="grow" role="alert">
          {message}
        </p>
        <Button kind="primary" onClick={engine.restart}>
          Try again
        </Button>
      </div>
    );
  }
  if (phase === "ready" && ready.value) return null;
  return (
    <div class="card starting passing">
      <p class="hint">{message || "Starting the rules"}</p>
      <span
        class="meter"
        role="progressbar"
        aria-label="Starting the rules"
        aria-valuenow={Math.round(progress * 100)}
        style={{ "--share": progress }}
      />
    </div>
  );
}
