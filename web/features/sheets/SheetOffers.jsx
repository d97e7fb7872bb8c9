import { Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Fields, startingValues } from "../../kit/Fields.jsx";
import { Options } from "../../panels/Options.jsx";
import { commandFor } from "../../play/offers.js";
import { Slot } from "../../shell/Slot.jsx";
import { latestOnly } from "../../state/latest.js";

/** @import { Offer } from "../../engine/protocol.js" */
/** @import { Draft } from "../../play/offers.js" */

/**
 * A grid of actions, one of them unfolded at a time.
 * @param {{offers: Offer[]}} props
 */
export function OfferGroup({ offers }) {
  const [opened, setOpened] = useState("");
  return (
    <div class="offers sheet-offers">
      {offers.map((offer) => (
        <Fragment key={offer.action}>
          <button
            type="button"
            class={offer.refusal ? "offer useless" : "offer"}
            aria-expanded={offer.action === opened}
            onClick={() => setOpened(offer.action === opened ? "" : offer.action)}
          >
            <b>{offer.label}</b>
          </button>
          {offer.action === opened && <OpenOffer listed={offer} helped />}
        </Fragment>
      ))}
    </div>
  );
}

/**
 * An action's fields and buttons. What is typed lasts until the sheet changes.
 * @param {{listed: Offer, helped?: boolean}} props
 */
export function OpenOffer({ listed, helped = listed.fields.length > 0 }) {
  const reworking = useMemo(() => latestOnly("play.offer"), []);
  const [edited, setEdited] = useState(/** @type {Draft | null} */ (null));
  /** @type {Draft} */
  const untouched = { index: -1, listed, offer: listed, values: startingValues(listed.fields) };
  const draft = edited?.listed === listed ? edited : untouched;
  const { offer, values, problem } = draft;

  /** @type {(name: string, value: unknown) => void} */
  function revise(name, value) {
    const typed = { ...draft, values: { ...values, [name]: value } };
    setEdited(typed);
    reworking.ask({ command: commandFor(typed) }, ({ result, error }) =>
      setEdited({ ...typed, offer: result ?? typed.offer, problem: error }),
    );
  }

  const atField = listed.fields.some((field) => field.name === problem?.field);
  const trouble = atField ? null : (problem?.message ?? offer.refusal);
  return (
    <fieldset class={helped ? "unfolded" : "sheet-offer"} aria-label={listed.label}>
      <Fields
        fields={listed.fields}
        values={values}
        problems={{ [problem?.field ?? ""]: problem?.problem ?? problem?.message ?? "" }}
        onChange={revise}
      />
      {trouble && <p class="hint">{trouble}</p>}
      <Options draft={draft} />
      {helped && (
        <div class="row offer-foot">
          <span class="grow" />
          <Slot name="offerHelp" offer={offer} />
        </div>
      )}
    </fieldset>
  );
}
