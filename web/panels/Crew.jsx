import { useState } from "preact/hooks";
import { Button } from "../kit/Button.jsx";
import { Emblem } from "../kit/Emblem.jsx";
import { Icon } from "../kit/Icon.jsx";
import { select } from "../play/offers.js";
import { Badges } from "./Badges.jsx";

const FIRST_SHOWN = 8;

/**
 * Those aboard. A great ship's hundreds are drawn only when they are asked for.
 * @param {{id: number, crew: import("../engine/protocol.js").Crewman[]}} props
 */
export function Crew({ id: vessel, crew }) {
  const [listedInFull, listInFull] = useState(0);
  if (crew.length === 0) return null;
  const shown = listedInFull === vessel ? crew : crew.slice(0, FIRST_SHOWN);
  return (
    <div>
      <h3 class="eyebrow">Aboard</h3>
      <ul class="crew" aria-label="Aboard">
        {shown.map(({ id, name, side, role, badges }, index) => (
          <li key={index}>
            <button type="button" class="list-row" onClick={() => select(id)}>
              <Emblem side={side} />
              <span class="grow">
                <b>{name}</b> <span class="hint">{role}</span> <Badges badges={badges} />
              </span>
              <Icon name="next" />
            </button>
          </li>
        ))}
      </ul>
      {shown.length < crew.length && (
        <Button kind="quiet" onClick={() => listInFull(vessel)}>
          Show all {crew.length}
        </Button>
      )}
    </div>
  );
}
