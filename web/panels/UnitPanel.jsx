import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { healthOf } from "../board/Unit.jsx";
import { Button } from "../kit/Button.jsx";
import { Emblem } from "../kit/Emblem.jsx";
import { Icon } from "../kit/Icon.jsx";
import { Silhouette } from "../kit/Silhouette.jsx";
import { canAct, select } from "../play/offers.js";
import { openAdd, openEditor } from "../shell/entries.js";
import { Slot } from "../shell/Slot.jsx";
import { panel, scene, tokens } from "../state/view.js";
import { Badges } from "./Badges.jsx";
import { Crew } from "./Crew.jsx";
import { Offers } from "./Offers.jsx";
import "./panels.css";

/** @import { Panel } from "../engine/protocol.js" */

/** The selected piece: who it is, how it stands, and what it can do. */
export function UnitPanel() {
  const shown = panel.value;
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const body = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    body.current?.scrollTo({ top: 0 });
  }, [shown]);
  const hadFocus = element.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    // The button that was pressed may be gone; the keyboard carries on from here.
    if (hadFocus && document.activeElement === document.body)
      element.current?.focus({ preventScroll: true });
  });
  return (
    <section ref={element} class="unit-panel" aria-label="Actions" tabIndex={-1}>
      {shown ? (
        <>
          <Heading shown={shown} />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <div ref={body} class="unit-body" tabIndex={0}>
            <Standing shown={shown} />
            <Slot name="unitPanel" panel={shown} />
            <Offers />
            <Crew id={shown.id} crew={shown.crew} />
          </div>
        </>
      ) : (
        <NothingSelected />
      )}
    </section>
  );
}

/** @param {{shown: Panel}} props */
function Heading({ shown: { id, name, side, subtitle, aboard } }) {
  const token = tokens.value.get(id);
  const { active = null } = scene.value ?? {};
  const acting = active === null || active === id || active === aboard?.id;
  return (
    <div class="unit-head">
      {aboard && (
        <Button
          kind="quiet"
          icon="back"
          label={`Back to ${aboard.name}`}
          onClick={() => select(aboard.id)}
        />
      )}
      {!aboard && !acting && (
        <Button
          kind="quiet"
          icon="back"
          label="Back to whose turn it is"
          onClick={() => select(null)}
        />
      )}
      {token?.layer !== "terrain" && <Silhouette shape={token?.shape ?? "person"} side={side} />}
      <div class="grow">
        <h2 class="clip" title={name}>
          {name}
        </h2>
        <p class="hint">
          {side && <Emblem side={side} />} {[side, subtitle].filter(Boolean).join(" · ")}
        </p>
      </div>
      <Button
        kind="quiet"
        icon="edit"
        label={`Edit ${name}`}
        disabled={!canAct.value}
        onClick={() => openEditor({ piece: id })}
      />
    </div>
  );
}

/** @param {{shown: Panel}} props */
function Standing({ shown: { id, figures, budget, badges } }) {
  const health = tokens.value.get(id)?.health;
  const gauge = health && healthOf(health);
  return (
    <>
      {gauge && <span class={`meter health ${gauge.tone}`} style={{ "--share": gauge.share }} />}
      {figures.length > 0 && (
        <dl class="figures">
          {figures.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <Badges badges={badges} />
      {budget.length > 0 && (
        <ul class="budget" aria-label="Left this turn">
          {budget.map((allowance) => (
            <Allowance key={allowance.label} {...allowance} />
          ))}
        </ul>
      )}
    </>
  );
}

const MOST_PIPS = 3;

/** @param {Panel["budget"][number]} props */
function Allowance({ label, left, most, unit }) {
  const counted = !unit && most <= MOST_PIPS;
  return (
    <li>
      <span class="clip">{label}</span>{" "}
      {counted ? (
        <span class="allowance" role="img" aria-label={`${left} of ${most}`}>
          {Array.from({ length: most }, (_, index) => (
            <span key={index} class="meter" style={{ "--share": Number(index < left) }} />
          ))}
        </span>
      ) : (
        <b>{unit ? `${left} ${unit}` : `${left} of ${most}`}</b>
      )}
    </li>
  );
}

function NothingSelected() {
  if (!scene.value) return null;
  const empty = ![...tokens.value.values()].some((token) => token.layer === "unit");
  if (scene.value.audience === "players") {
    return (
      <div class="nothing-selected">
        <Icon name="eye" />
        <p>This is the players' view. It can be watched, but not played.</p>
      </div>
    );
  }
  return (
    <div class="nothing-selected">
      <Silhouette shape="biplane" side="" />
      <h2>{empty ? "Nobody is here yet" : "Nothing is selected"}</h2>
      <p class="hint">
        {empty
          ? "Add vehicles for two sides or more, then roll initiative."
          : "Tap a piece to see it. Until initiative is rolled, drag a vehicle to place it."}
      </p>
      <Button
        kind={empty ? "primary" : "plain"}
        icon="add"
        disabled={!canAct.value}
        onClick={openAdd}
      >
        {empty ? "Choose vehicles" : "Add a piece"}
      </Button>
    </div>
  );
}
