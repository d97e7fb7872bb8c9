/** @import { Odds } from "../engine/protocol.js" */

const MOST_ROWS = 8;

/**
 * A few chances as labelled rows, or many as a histogram.
 * @param {{chart: import("../engine/protocol.js").Chart}} props
 */
export function Chart({ chart: { title, notes, bars } }) {
  return (
    <figure class="chart">
      <figcaption class="eyebrow">{title}</figcaption>
      {bars.length > MOST_ROWS ? <Histogram bars={bars} /> : <Rows bars={bars} />}
      {notes.length > 0 && <p class="hint">{notes.join(" · ")}</p>}
    </figure>
  );
}

/** @param {{bars: Odds[]}} props */
function Rows({ bars }) {
  return (
    <ul class="chart-rows">
      {bars.map(({ label, percent, share }) => (
        <li key={label}>
          <span>{label}</span>
          <span class="meter" style={{ "--share": share }} />
          <b>{percent}</b>
        </li>
      ))}
    </ul>
  );
}

/** @param {{bars: Odds[]}} props */
function Histogram({ bars }) {
  const peak = bars.reduce((best, bar) => (bar.share > best.share ? bar : best));
  const [first, last] = [bars[0]?.label, bars.at(-1)?.label];
  const likeliest = `likeliest ${peak.label} (${peak.percent})`;
  return (
    <div role="img" aria-label={`From ${first} to ${last}, ${likeliest}`}>
      <div class="histogram">
        {bars.map(({ label, percent, share }) => (
          <span
            key={label}
            title={`${label}: ${percent}`}
            style={{ "--share": share / peak.share }}
          />
        ))}
      </div>
      <div class="histogram-axis hint">
        <span>{first}</span>
        <span>{likeliest}</span>
        <span>{last}</span>
      </div>
    </div>
  );
}
