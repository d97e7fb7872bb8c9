import { Button } from "../../kit/Button.jsx";
import { grouped } from "../../kit/group.js";
import { Silhouette } from "../../kit/Silhouette.jsx";
import { openDialog } from "../../state/dialogs.js";
import "./library.css";

/** @import { Card } from "./shelf.js" */

/**
 * @param {object} props
 * @param {Card} props.card
 * @param {string} props.side
 * @param {string[]} props.picked The side of each copy picked so far.
 * @param {() => void} props.onMore
 * @param {() => void} props.onFewer
 * @param {() => void} props.onDelete
 */
export function VehicleCard({ card, side, picked, onMore, onFewer, onDelete }) {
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
  const counts = grouped(picked, String).map(([each, all]) => `${all.length} for ${each}`);
  return (
    <li class={`library-card ${picked.length > 0 ? "picked" : ""}`}>
      <button type="button" class="library-pick" onClick={onMore}>
        <Portrait card={card} />
      </button>
      <div class="library-tools">
        <Button
          kind="quiet"
          icon="edit"
          label={own ? `Edit ${name}` : `Edit a copy of ${name}`}
          onClick={() => openDialog(() => import("./DesignDialog.jsx"), { card })}
        />
        {own && remove}
      </div>
      <div class="library-picked">
        <span aria-live="polite">{counts.join(", ")}</span>
        {picked.includes(side) && (
          <Button kind="quiet" icon="minus" label={`One ${name} fewer`} onClick={onFewer} />
        )}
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
