/** What taps, drags and the mouse mean on the board. A drag that means nothing else pans. */

import { selectedId } from "../board/Board.jsx";
import { placeAt, roughScale } from "../board/camera.js";
import { panel, playable, scene, tokens } from "../state/view.js";
import { aimed, commitPlan, cornerFor, dropPlan, mover, plan, planAt } from "./aim.js";
import { canAct, drafts, select } from "./offers.js";
import { nearest } from "./squares.js";
import {
  carried,
  lasso,
  measure,
  pick,
  picked,
  pickWithin,
  ruler,
  shift,
  takeTool,
  targeted,
  togglePicked,
  tool,
} from "./tools.js";

/** @import { Point, Token } from "../engine/protocol.js" */
/** @typedef {{move: (to: Point) => void, drop?: (to: Point) => unknown}} Drag */

const TAP_PIXELS = 7;
const SLACK_PIXELS = 18;

/** @type {{drag: Drag, event: PointerEvent, moved: boolean} | null} */
let press = null;
let justDragged = false;

/**
 * @param {Event} event
 * @param {"token" | "rider"} kind
 */
function idUnder({ target }, kind) {
  const element = /** @type {Element} */ (target).closest(`[data-${kind}]`);
  return Number(element?.getAttribute(`data-${kind}`) ?? 0);
}

/** @param {Event} event */
const tokenUnder = (event) => tokens.value.get(idUnder(event, "token"));

/**
 * The square in reach that a pointer means. A finger is wider than a square on a phone.
 * @param {Point} place
 */
function reachableAt(place) {
  const reach = aimed.value?.offer.aim?.reach ?? [];
  return nearest(reach, cornerFor(place), Math.floor(SLACK_PIXELS / roughScale.value));
}

/**
 * @param {Token | undefined} token
 * @param {Point} from
 * @returns {Drag | null}
 */
function dragFrom(token, from) {
  if (tool.value === "ruler") return { move: (to) => measure(from, to) };
  if (!canAct.value) return null;
  if (tool.value === "arrange") {
    if (token) return carry(picked.value.includes(token.id) ? picked.value : [token.id], from);
    return {
      move(to) {
        lasso.value = { from, to };
      },
      drop: (to) => pickWithin({ from, to }),
    };
  }
  if (!token) return null;
  if (token === mover.value)
    return { move: (to) => planAt(reachableAt(to) ?? cornerFor(to), true) };
  // Terrain can fill the screen, so it is dragged only once it has been selected.
  const loose = token.layer === "unit" ? scene.value?.round === 0 : token.id === selectedId.value;
  return loose ? carry([token.id], from) : null;
}

/** @type {(ids: number[], from: Point) => Drag} */
function carry(ids, from) {
  /** @param {Point} to */
  const offset = (to) => ({ dx: Math.round(to[0] - from[0]), dy: Math.round(to[1] - from[1]) });
  return {
    move(to) {
      carried.value = { ids, ...offset(to) };
    },
    drop: (to) => shift(ids, offset(to).dx, offset(to).dy),
  };
}

function letGo() {
  press = null;
  carried.value = null;
  lasso.value = null;
}

/** @param {MouseEvent} event */
function tap(event) {
  const [token, place] = [tokenUnder(event), placeAt(event)];
  if (event.shiftKey && token && tool.value === "play") takeTool("arrange");
  if (tool.value === "arrange") return token ? togglePicked(token.id) : pick([]);
  if (tool.value === "ruler") {
    const { start, end } = ruler.value ?? {};
    return measure(start && String(start) === String(end) ? start : place, place);
  }
  const reachable = reachableAt(place);
  const square = reachable ?? cornerFor(place);
  const pinned = plan.value?.pinned ? plan.value : null;
  targeted.value = null;
  if (
    pinned &&
    Math.hypot(pinned.x - square.x, pinned.y - square.y) <=
      Math.floor(TAP_PIXELS / roughScale.value)
  )
    return commitPlan();
  const rider = idUnder(event, "rider");
  if (rider) return select(rider);
  if (token?.layer === "unit" && token !== mover.value) return tapUnit(token.id);
  // A tap near the mover's middle keeps it where it is, to turn or climb on the spot.
  if (
    token &&
    token === mover.value &&
    (reachable ? Math.hypot(square.x - token.x, square.y - token.y) < 1.5 : true)
  )
    return planAt(token, true);
  if (reachable) return planAt(square, true);
  if (token) return select(token.id);
  if (pinned) return dropPlan();
  // Out of reach: the preview says why.
  if (aimed.value) return planAt(square, true);
  if (panel.value && panel.value.id !== scene.value?.active) select(null);
}

/** @param {number} id */
function tapUnit(id) {
  const options = drafts.value.flatMap((draft) => draft.offer.options);
  if (!canAct.value || !options.some((option) => option.target === id)) return select(id);
  dropPlan();
  targeted.value = id;
}

/** @param {PointerEvent} event */
function hover(event) {
  if (event.pointerType !== "mouse" || event.buttons || plan.value?.pinned) return;
  const square = reachableAt(placeAt(event));
  const free = tokenUnder(event)?.layer !== "unit" && targeted.value === null;
  if (free && square) planAt(square, false);
  else dropPlan();
}

/** @type {import("../board/Board.jsx").Gestures} */
export const gestures = {
  isTaken: () => press !== null,
  handlers: {
    onPointerDown(event) {
      justDragged = false;
      // A second finger makes it a pinch.
      if (!event.isPrimary || event.button !== 0 || !playable.value) return letGo();
      const drag = dragFrom(tokenUnder(event), placeAt(event));
      press = drag && { drag, event, moved: false };
    },
    onPointerMove(event) {
      if (!press) return hover(event);
      const { clientX, clientY, pointerId } = press.event;
      if (!press.moved) {
        if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < TAP_PIXELS) return;
        event.currentTarget.setPointerCapture(pointerId);
        press.moved = true;
      }
      press.drag.move(placeAt(event));
    },
    onPointerUp(event) {
      justDragged = press?.moved ?? false;
      if (justDragged) press?.drag.drop?.(placeAt(event));
      letGo();
    },
    onPointerCancel: letGo,
    onTouchMove(event) {
      // Left alone, a quick drag counts as a fling, and the next tap does nothing but stop it.
      if (press?.moved) event.preventDefault();
    },
    onPointerLeave() {
      if (!plan.value?.pinned) dropPlan();
    },
    onClick(event) {
      if (!justDragged && playable.value) tap(event);
    },
  },
};
