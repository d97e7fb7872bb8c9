import { Button } from "../kit/Button.jsx";
import { Warning } from "../kit/Warning.jsx";
import { chances } from "../panels/Options.jsx";
import { scene } from "../state/view.js";
import {
  aimed,
  commitPlan,
  dropPlan,
  forecast,
  hasMoved,
  heightRange,
  mover,
  plan,
  plannedHeading,
  setHeight,
  stepHeight,
  turnPlan,
} from "./aim.js";

const COMPASS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/** What the planned move comes to and, once a square has been tapped, the means to finish it. */
export function AimCard() {
  if (!aimed.value || !plan.value || !forecast.value) return null;
  const { result: preview, error } = forecast.value;
  const refusal = error?.message ?? preview?.refusal;
  const { pinned } = plan.value;
  const stuck = (preview?.headings ?? []).every((heading) => heading === plannedHeading.value);
  return (
    <section class={`card aim-card ${pinned ? "" : "passing"}`} aria-label="Planned move">
      <div aria-live={pinned ? "polite" : "off"}>
        {refusal ? (
          <p class="problem">{refusal}</p>
        ) : (
          <p>{[preview?.summary, ...chances(preview)].filter(Boolean).join(" · ")}</p>
        )}
        {preview?.warning && <Warning text={preview.warning} />}
      </div>
      {pinned && (
        <div class="row">
          <div class="stepper">
            <Button
              kind="quiet"
              icon="left"
              label="Face further left"
              disabled={stuck}
              onClick={() => turnPlan(-1)}
            />
            <b>{COMPASS[(plannedHeading.value ?? -45) / 45] ?? "–"}</b>
            <Button
              kind="quiet"
              icon="right"
              label="Face further right"
              disabled={stuck}
              onClick={() => turnPlan(1)}
            />
          </div>
          <HeightStepper />
          <div class="row commit">
            <Button kind="quiet" onClick={dropPlan}>
              Cancel
            </Button>
            <Button kind="primary" icon="check" disabled={Boolean(refusal)} onClick={commitPlan}>
              Go
            </Button>
          </div>
        </div>
      )}
    </section>
  );
}

/** Says how to move, until this device has seen it done. */
export function MoveHint() {
  if (hasMoved.value || !mover.value || plan.value?.pinned || scene.value?.outcome) return null;
  return <p class="move-hint">Tap the lit area to move, or an enemy to attack</p>;
}

/** @param {{slider?: boolean}} props */
export function HeightStepper({ slider = false }) {
  if (!heightRange.value) return null;
  const { value, low, high, step } = heightRange.value;
  return (
    <div class="stepper">
      <Button
        kind="quiet"
        icon="down"
        label="Lower"
        disabled={value <= low}
        onClick={() => stepHeight(-1)}
      />
      {slider && (
        <input
          type="range"
          aria-label="Height"
          min={low}
          max={high}
          step={step}
          value={value}
          onInput={(event) => setHeight(event.currentTarget.valueAsNumber)}
        />
      )}
      <b>
        {value} {scene.value?.lengthUnit}
      </b>
      <Button
        kind="quiet"
        icon="up"
        label="Higher"
        disabled={value >= high}
        onClick={() => stepHeight(1)}
      />
    </div>
  );
}
