/** The selected unit's actions, with whatever the user has typed into them since the last view. */

import { batch, computed, signal } from "@preact/signals";
import { startingValues } from "../kit/Fields.jsx";
import { latestOnly } from "../state/latest.js";
import { request } from "../state/request.js";
import { panel, playable, question } from "../state/view.js";

/** @import { Command, Offer, Preview, Problem } from "../engine/protocol.js" */

/**
 * @typedef {object} Draft
 * @property {number} index Its place among the panel's offers.
 * @property {Offer} listed As the panel lists it.
 * @property {Offer} offer As it stands with `values`.
 * @property {Record<string, unknown>} values
 * @property {Problem} [problem]
 */

const tallScreen = matchMedia("(min-height: 900px) and (min-width: 1100px)");
const edits = signal(/** @type {Record<number, Partial<Draft>>} */ ({}));
const reworking = latestOnly("play.offer");
const previewing = latestOnly("play.preview");

export const canAct = computed(() => playable.value && !question.value);

/** The index of the offer that is unfolded. */
export const opened = signal(/** @type {number | null} */ (null));

/** What the option under the mouse, the focus or a long press would do. */
export const inspected = signal(
  /** @type {{title: string, target: number | null, preview: Preview} | null} */ (null),
);

/** @type {import("@preact/signals").ReadonlySignal<Draft[]>} */
export const drafts = computed(() =>
  (panel.value?.offers ?? []).map((offer, index) => ({
    index,
    listed: offer,
    offer,
    values: startingValues(offer.fields),
    ...edits.value[index],
  })),
);

panel.subscribe(() =>
  batch(() => {
    reworking.drop();
    edits.value = {};
    opened.value = tallScreen.matches ? firstRoll() : null;
    stopInspecting();
  }),
);

/** Where there is room, the first action that only needs its dice rolled is unfolded unasked. */
function firstRoll() {
  const found = drafts
    .peek()
    .find(
      ({ offer }) =>
        offer.fields.length === 0 && offer.options.some((option) => option.success || option.need),
    );
  return found?.index ?? null;
}

/**
 * @param {Draft} draft
 * @param {Record<string, unknown>} [inputs]
 * @returns {Command}
 */
export function commandFor({ listed: { action, unit }, values }, inputs) {
  return { action, unit, inputs: { ...values, ...inputs } };
}

/**
 * Change one of an offer's inputs, and have its odds and reach worked out again.
 * @param {Draft} draft
 * @param {string} name
 * @param {unknown} value
 */
export function revise(draft, name, value) {
  /** @param {Partial<Draft>} change */
  const keep = (change) => {
    edits.value = { ...edits.value, [draft.index]: { ...edits.value[draft.index], ...change } };
  };
  keep({ values: { ...draft.values, [name]: value } });
  reworking.ask({ command: commandFor(draft, { [name]: value }) }, ({ result, error }) =>
    keep(error ? { problem: error } : { offer: result, problem: undefined }),
  );
}

/**
 * @param {string} title
 * @param {Command} command
 * @param {number | null} target
 */
export function inspect(title, command, target) {
  previewing.ask({ command }, ({ result }) => {
    inspected.value = result ? { title, target, preview: result } : null;
  });
}

export function stopInspecting() {
  previewing.drop();
  inspected.value = null;
}

/** @param {number | null} unit Null for whoever's turn it is. */
export function select(unit) {
  if (playable.peek()) request("play.select", { unit });
}
