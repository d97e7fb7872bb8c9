import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Fields } from "../kit/Fields.jsx";
import { grouped } from "../kit/group.js";
import { Icon } from "../kit/Icon.jsx";
import { HeightStepper } from "../play/AimCard.jsx";
import { canAct, drafts, opened, revise, stopInspecting } from "../play/offers.js";
import { Slot } from "../shell/Slot.jsx";
import { Options, Refusals } from "./Options.jsx";

/** @import { Offer } from "../engine/protocol.js" */
/** @import { Draft } from "../play/offers.js" */

/** What the selected unit can do, one action unfolded at a time; then what it cannot, and why. */
export function Offers() {
  const possible = drafts.value.filter((draft) => !draft.listed.refusal);
  const refused = drafts.value.map((draft) => draft.listed).filter((offer) => offer.refusal);
  return (
    <>
      {grouped(possible, (draft) => draft.listed.group).map(([group, members]) => (
        <div key={group} class="offer-group">
          <h3 class="eyebrow">{group}</h3>
          {members.map((draft) => (
            <Fragment key={`${draft.listed.action} ${draft.listed.label}`}>
              <OfferButton draft={draft} />
              {draft.index === opened.value && <Unfolded draft={draft} />}
            </Fragment>
          ))}
        </div>
      ))}
      {refused.length > 0 && (
        <details class="fold">
          <summary>
            Not possible now ({refused.length})<Icon name="down" />
          </summary>
          <Refusals items={refused} />
        </details>
      )}
    </>
  );
}

/**
 * A lone option's odds, or else what the action costs.
 * @param {Offer} offer
 */
function gist({ options, cost }) {
  const usable = options.filter((option) => !option.refusal);
  if (options.length > 0 && usable.length === 0) return "none possible";
  const [{ need = "", success = null } = {}] = usable.length === 1 ? usable : [];
  return success ? [need, success.percent].filter(Boolean).join(" · ") : cost;
}

/** @param {{draft: Draft}} props */
function OfferButton({ draft: { index, offer } }) {
  const open = index === opened.value;
  return (
    <button
      type="button"
      class="offer"
      aria-expanded={open}
      disabled={!canAct.value}
      onClick={() => {
        stopInspecting();
        opened.value = open ? null : index;
      }}
    >
      <b>{offer.label}</b> <span class="hint clip">{gist(offer)}</span>
    </button>
  );
}

/** @param {{draft: Draft}} props */
function Unfolded({ draft }) {
  const { listed, offer, values, problem } = draft;
  const element = useRef(/** @type {HTMLFieldSetElement | null} */ (null));
  useEffect(() => {
    element.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const atField = listed.fields.some((field) => field.name === problem?.field);
  const trouble = atField ? null : (problem?.message ?? offer.refusal);
  return (
    <fieldset ref={element} class="unfolded" aria-label={listed.label}>
      <Fields
        fields={listed.fields}
        values={values}
        problems={{ [problem?.field ?? ""]: problem?.problem ?? problem?.message ?? "" }}
        onChange={(name, value) => revise(draft, name, value)}
      />
      {trouble && <p class="problem">{trouble}</p>}
      {listed.aim && (
        <>
          <p class="hint">Tap a lit square on the board, then tap it again to go.</p>
          <HeightStepper slider />
        </>
      )}
      <Options draft={draft} />
      <div class="row offer-foot">
        <span class="hint grow">{offer.cost}</span>
        <Slot name="offerHelp" offer={offer} />
      </div>
    </fieldset>
  );
}
