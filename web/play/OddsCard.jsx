import { Chart } from "../kit/Chart.jsx";
import { chances } from "../panels/Options.jsx";
import { Warning } from "./AimCard.jsx";
import { inspected } from "./offers.js";

/** The workings behind an option's odds. */
export function OddsCard() {
  if (!inspected.value) return null;
  const { title, preview } = inspected.value;
  const { refusal, summary, warning, modifiers, charts } = preview;
  if (!refusal && !summary && !warning && modifiers.length + charts.length === 0) return null;
  return (
    <section class="card odds-card" aria-label="Odds" aria-live="polite">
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
