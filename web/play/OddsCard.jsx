import { selectedId } from "../board/Board.jsx";
import { centreOf, isUpperRight } from "../board/camera.js";
import { Chart } from "../kit/Chart.jsx";
import { Warning } from "../kit/Warning.jsx";
import { chances } from "../panels/Options.jsx";
import { tokens } from "../state/view.js";
import { inspected } from "./offers.js";
import { targeted } from "./tools.js";

/** The workings behind an option's odds. */
export function OddsCard() {
  if (!inspected.value) return null;
  const { title, target, preview } = inspected.value;
  const { refusal, summary, warning, modifiers, charts } = preview;
  if (!refusal && !summary && !warning && modifiers.length + charts.length === 0) return null;
  // It keeps away from what it is about, and from the target's card at the foot of the board.
  const subject = tokens.value.get(target ?? selectedId.value ?? 0);
  const elsewhere = targeted.value === null ? "lower-right" : "upper-left";
  const corner = subject && isUpperRight(centreOf(subject)) ? elsewhere : "upper-right";
  return (
    <section class={`card odds-card ${corner}`} aria-label="Odds" aria-live="polite">
      <div>
        <h2>{title}</h2>
        <p class="hint">{chances(preview).join(" · ")}</p>
      </div>
      {refusal ? <p class="problem">{refusal}</p> : summary && <p>{summary}</p>}
      {warning && <Warning text={warning} />}
      {modifiers.length > 0 && (
        <ul class="chips">
          {modifiers.map(({ label, value }) => (
            <li key={label} class="chip">
              <b>{value < 0 ? `−${-value}` : `+${value}`}</b> {label}
            </li>
          ))}
        </ul>
      )}
      {charts.map((chart) => (
        <Chart key={chart.title} chart={chart} />
      ))}
    </section>
  );
}
