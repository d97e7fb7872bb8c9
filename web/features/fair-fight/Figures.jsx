import { Emblem, livery } from "../../kit/Emblem.jsx";

/** @import { Figures, Outcome } from "./state.js" */

/** @param {number} share */
const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {{outcomes: Outcome[]}} props */
export function Outcomes({ outcomes }) {
  return (
    <figure class="chart">
      <figcaption class="eyebrow">Chance to win</figcaption>
      <ul class="fair-rows">
        {outcomes.map(({ side, label, share, percent: chance, interval: [low, high] }) => (
          <li key={side} class={livery(side ?? "").tint}>
            <span class="clip">
              <Emblem side={side ?? ""} /> {label}
            </span>
            <span>
              <b class="fair-chance">{chance}</b>{" "}
              <span class="hint">
                {percent(low)} to {percent(high)}
              </span>
            </span>
            <span
              class="meter interval"
              style={{ "--share": share, "--low": low, "--high": high }}
            />
          </li>
        ))}
      </ul>
      <p class="hint">The ranges are 95% confidence intervals. More fights narrow them.</p>
    </figure>
  );
}

/** @param {{losses: Figures["losses"]}} props */
export function Losses({ losses }) {
  return (
    <figure class="chart">
      <figcaption class="eyebrow">Who is lost, and to what</figcaption>
      <ul class="fair-rows">
        {losses.map(({ side, label, share, percent: chance, causes }, index) => (
          <li key={index} class={livery(side).tint}>
            <span class="clip">
              <Emblem side={side} /> {label}
            </span>
            <b>{chance}</b>
            <span class="meter" style={{ "--share": share }} />
            <span class="hint causes">
              {causes.map((cause) => `${cause.label} ${cause.percent}`).join(" · ") || "Never lost"}
            </span>
          </li>
        ))}
      </ul>
    </figure>
  );
}
