/** Planning a move: a square, a heading and a height, previewed until it is committed. */

import { batch, computed, effect, signal } from "@preact/signals";
import { selectedId } from "../board/Board.jsx";
import { latestOnly } from "../state/latest.js";
import { preference } from "../state/preferences.js";
import { act } from "../state/request.js";
import { panel, tokens } from "../state/view.js";
import { canAct, commandFor, drafts, opened, revise } from "./offers.js";
import { tool } from "./tools.js";

/** @import { Point, Preview, Problem } from "../engine/protocol.js" */

/**
 * @typedef {object} Plan
 * @property {number} x
 * @property {number} y
 * @property {number} [heading] Left to Python until the user turns it.
 * @property {boolean} pinned False while it merely follows the mouse.
 */

const previewing = latestOnly("play.preview");

export const hasMoved = preference("has-moved", /** @type {boolean} */ (false));
export const plan = signal(/** @type {Plan | null} */ (null));
export const forecast = signal(/** @type {{result?: Preview, error?: Problem} | null} */ (null));

/** The offer that a tap on the board aims: the unfolded one, or else the first that can be. */
export const aimed = computed(() => {
  if (!canAct.value || tool.value !== "play") return undefined;
  const aimable = drafts.value.filter((draft) => draft.listed.aim && !draft.listed.refusal);
  return aimable.find((draft) => draft.index === opened.value) ?? aimable[0];
});

export const mover = computed(() => {
  const unit = aimed.value?.listed.unit;
  if (unit === undefined) return undefined;
  return tokens.value.get(unit ?? 0) ?? tokens.value.get(selectedId.value ?? 0);
});

export const heightRange = computed(() => {
  const range = aimed.value?.offer.aim?.height ?? aimed.value?.listed.aim?.height;
  return range && { ...range, value: Number(aimed.value?.values.height ?? range.value) };
});

export const plannedHeading = computed(() => {
  const ghost = forecast.value?.result?.marks.find((mark) => mark.type === "ghost");
  return plan.value?.heading ?? ghost?.heading;
});

export const command = computed(() => {
  if (!aimed.value || !plan.value) return null;
  const { x, y, heading } = plan.value;
  return commandFor(aimed.value, { x, y, heading, height: heightRange.value?.value });
});

panel.subscribe(dropPlan);
tool.subscribe(dropPlan);

effect(() => {
  if (command.value) {
    previewing.ask({ command: command.value }, (reply) => {
      forecast.value = reply;
    });
  } else {
    previewing.drop();
    forecast.value = null;
  }
});

export function dropPlan() {
  plan.value = null;
}

/**
 * The square for the mover's corner that puts its middle nearest to a place.
 * @param {Point} place
 */
export function cornerFor([x, y]) {
  const { columns = 1, rows = 1 } = mover.peek() ?? {};
  return { x: Math.round(x - columns / 2), y: Math.round(y - rows / 2) };
}

/**
 * @param {{x: number, y: number}} square
 * @param {boolean} pinned
 */
export function planAt({ x, y }, pinned) {
  const now = plan.peek();
  if (now?.x !== x || now.y !== y || now.pinned !== pinned) plan.value = { x, y, pinned };
}

/** @param {1 | -1} way Clockwise or not, to the next heading that the move allows. */
export function turnPlan(way) {
  const [now, heading] = [plan.peek(), plannedHeading.peek() ?? 0];
  /** @param {number} other */
  const swing = (other) => ((other - heading) * way + 360) % 360 || 360;
  const allowed = forecast.peek()?.result?.headings ?? [];
  const [next] = allowed.toSorted((one, other) => swing(one) - swing(other));
  if (now && next !== undefined) plan.value = { ...now, heading: next, pinned: true };
}

/** @param {number} height */
export function setHeight(height) {
  const [draft, range, now] = [aimed.peek(), heightRange.peek(), plan.peek()];
  if (!draft || !range) return;
  batch(() => {
    revise(draft, "height", Math.max(range.low, Math.min(range.high, height)));
    if (now) plan.value = { ...now, heading: undefined };
  });
}

/** @param {1 | -1} way */
export function stepHeight(way) {
  const range = heightRange.peek();
  if (range) setHeight(range.value + way * range.step);
}

export function commitPlan() {
  const move = command.peek();
  if (!move) return;
  act(move);
  hasMoved.value = true;
}
