import { Emblem } from "../../kit/Emblem.jsx";
import { Silhouette } from "../../kit/Silhouette.jsx";

/** @import { Marker, TrackBlock } from "./blocks.js" */

/** @param {{block: TrackBlock}} props */
export function Track({ block: { behind, ahead, value, goal, caption, status, tone } }) {
  const share = goal ? Math.min(1, value / goal) : 0.5;
  return (
    <section
      class={`track tone-${tone}`}
      aria-label={`${behind.name}, behind ${ahead.name}`}
      style={{ "--share": share }}
    >
      <div class="track-row">
        <Name marker={behind} />
        <Name marker={ahead} />
      </div>
      <div class="track-lane">
        <span class="track-marker">
          <Silhouette shape={behind.shape} side={behind.side} />
        </span>
        <div class="track-line">
          <span class="track-marker ahead">
            <Silhouette shape={ahead.shape} side={ahead.side} />
          </span>
        </div>
      </div>
      <div class="track-row">
        <b>{caption}</b> <span class="track-status">{status}</span>
      </div>
    </section>
  );
}

/** @param {{marker: Marker}} props */
function Name({ marker: { name, side, note } }) {
  return (
    <span class="track-name">
      <Emblem side={side} /> <span class="clip">{name}</span> <span class="hint">{note}</span>
    </span>
  );
}
