import { Fragment } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Fields } from "../kit/Fields.jsx";
import { grouped } from "../kit/group.js";
import { Icon } from "../kit/Icon.jsx";
import { HeightStepper } from "../play/AimCard.jsx";
import { canAct, drafts, opened, revise, stopInspecting } from "../play/offers.js";
import { Slot } from "../shell/Slot.jsx";
import { OptionButton, Options } from "./Options.jsx";
import "./offers.css";

/** @import { Offer } from "../engine/protocol.js" */
/** @import { Draft } from "../play/offers.js" */

/** Groups that are seldom wanted in the thick of a turn. */
const BACKSTAGE = ["Crew", "GM"];

/** @param {Offer} offer */
const isUseless = ({ options }) => options.length > 0 && options.every((option) => option.refusal);

/**
 * The common way to aim is a button for each target; a list to choose one from is the long way.
 * @param {Offer} offer
 */
function isRare(offer) {
  const { group, fields } = offer;
  if (BACKSTAGE.includes(group) || fields.some((field) => field.name === "target")) return true;
  return fields.length > 0 && isUseless(offer);
}

/** What the selected unit can do, one action unfolded at a time; then what it cannot, and why. */
export function Offers() {
  const settings = drafts.value.filter(({ listed }) =>
    listed.options.some((option) => option.chosen),
  );
  const possible = drafts.value.filter(
    (draft) => !draft.listed.refusal && !settings.includes(draft),
  );
  const refused = drafts.value.map((draft) => draft.listed).filter((offer) => offer.refusal);
  const common = possible.filter((draft) => !isRare(draft.listed));
  const rare = possible.filter((draft) => !common.includes(draft));
  const idle = possible.every((draft) => draft.listed.group === "GM");
  const groups = grouped(rare, (draft) => draft.listed.group).map(([group, members]) => (
    <div key={group} class="offer-group">
      <h3 class="eyebrow">{group}</h3>
      <OfferGrid members={members} />
    </div>
  ));
  return (
    <>
      {settings.map((draft) => (
        <Setting key={draft.listed.action} draft={draft} />
      ))}
      {common.length > 0 && <OfferGrid members={common} />}
      {idle && <p class="hint">{commonestReason(refused)}</p>}
      {common.length > 0 && rare.length > 0 ? (
        <Fold key="more" title="More actions">
          {groups}
        </Fold>
      ) : (
        groups
      )}
      {refused.length > 0 && (
        <Fold key="refused" title={`Not possible now (${refused.length})`}>
          <ul class="remarks">
            {refused.map((offer, index) => (
              <li key={index} class="refused">
                <p class="grow">
                  <b>{offer.label}</b> {offer.refusal}
                </p>
                <Slot name="offerHelp" offer={offer} brief />
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </>
  );
}

/** @param {Offer[]} refused */
function commonestReason(refused) {
  const reasons = grouped(refused, (offer) => offer.refusal ?? "");
  return reasons.sort(([, one], [, other]) => other.length - one.length)[0]?.[0];
}

/**
 * What is in it is drawn only while it is open.
 * @param {{title: string, children: import("preact").ComponentChildren}} props
 */
function Fold({ title, children }) {
  const [open, setOpen] = useState(false);
  return (
    <div class="fold">
      <button type="button" class="fold-title" aria-expanded={open} onClick={() => setOpen(!open)}>
        {title}
        <Icon name="down" />
      </button>
      {open && children}
    </div>
  );
}

/**
 * An offer of which one option is in force, such as a pace. All of it stays in sight.
 * @param {{draft: Draft}} props
 */
function Setting({ draft }) {
  const { label, options } = draft.offer;
  return (
    <fieldset class="setting" aria-label={label}>
      <span class="hint">{label}</span>
      {options.map((option) => (
        <OptionButton key={option.label} draft={draft} option={option} caption={option.label} />
      ))}
      <Slot name="offerHelp" offer={draft.offer} brief />
    </fieldset>
  );
}

/** @param {{members: Draft[]}} props */
function OfferGrid({ members }) {
  return (
    <div class="offers">
      {members.map((draft) => (
        <Fragment key={`${draft.listed.action} ${draft.listed.label}`}>
          <OfferButton draft={draft} />
          {draft.index === opened.value && <Unfolded draft={draft} />}
        </Fragment>
      ))}
    </div>
  );
}

/**
 * The chances that an action's options run between, or else what it costs.
 * @param {Offer} offer
 */
function gist(offer) {
  if (isUseless(offer)) return "not now";
  const odds = offer.options.flatMap((option) => option.success ?? []);
  const [worst, ...better] = odds.sort((one, other) => one.share - other.share);
  if (!worst) return offer.cost;
  const best = better.at(-1)?.percent ?? worst.percent;
  return best === worst.percent ? best : `${worst.percent} to ${best}`;
}

/** @param {{draft: Draft}} props */
function OfferButton({ draft: { index, offer } }) {
  const open = index === opened.value;
  return (
    <button
      type="button"
      class={isUseless(offer) ? "offer useless" : "offer"}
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
