import { Button } from "../../kit/Button.jsx";
import { Silhouette } from "../../kit/Silhouette.jsx";
import { openDialog } from "../../state/dialogs.js";
import "./library.css";

/** @import { Card } from "./shelf.js" */

/**
 * @param {object} props
 * @param {Card} props.card
 * @param {string} props.side
 * @param {number} props.count How many have been picked for that side.
 * @param {() => void} props.onMore
 * @param {() => void} props.onFewer
 * @param {() => void} props.onDelete
 */
export function VehicleCard({ card, side, count, onMore, onFewer, onDelete }) {
  const { name, own, problem } = card;
  const remove = <Button kind="quiet" icon="trash" label={`Delete ${name}`} onClick={onDelete} />;
  if (problem) {
    return (
      <li class="library-card">
        <div class="library-pick">
          <b>{name}</b>
          <p class="problem">{problem}</p>
        </div>
        <div class="library-tools">{remove}</div>
      </li>
    );
  }
  return (
    <li class={`library-card ${count > 0 ? "picked" : ""}`}>
      <button type="button" class="library-pick" onClick={onMore}>
        <Portrait card={card} />
      </button>
      <div class="library-tools">
        <span class="grow" aria-live="polite">
          {count > 0 && `${count} for ${side}`}
        </span>
        {count > 0 && (
          <Button kind="quiet" icon="minus" label={`One ${name} fewer`} onClick={onFewer} />
        )}
        {own && remove}
        <Button
          kind="quiet"
          icon="edit"
          label={own ? `Edit ${name}` : `Edit a copy of ${name}`}
          onClick={() => openDialog(() => import("./DesignDialog.jsx"), { card })}
        />
      </div>
    </li>
  );
}

/** @param {{card: Omit<Card, "entry" | "own">}} props */
export function Portrait({ card: { name, shape, subtitle, summary, figures, load } }) {
  return (
    <span class="portrait">
      <Silhouette shape={shape} />
      <span>
        <b>{name}</b> <span class="hint">{subtitle}</span>
      </span>
      {summary && <span class="portrait-summary">{summary}</span>}
      <span class="portrait-figures">
        {figures.map(({ label, value }) => (
          <span key={label}>
            <span class="hint">{label}</span> <b>{value}</b>{" "}
          </span>
        ))}
      </span>
      <span class="hint">{load.join(" · ")}</span>
    </span>
  );
}
