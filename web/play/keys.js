/** The keyboard. The sheet of shortcuts is drawn from this same table. */

import { selectedId } from "../board/Board.jsx";
import { centreOf, fit, reveal, zoomBy } from "../board/camera.js";
import { endTurn } from "../panels/TurnBar.jsx";
import { openShortcuts, openSurvey, shownPane } from "../shell/entries.js";
import { dialogs } from "../state/dialogs.js";
import { afterPaint } from "../state/paint.js";
import { typedDice } from "../state/preferences.js";
import { request } from "../state/request.js";
import { panel, playable, scene, tokens } from "../state/view.js";
import { commitPlan, dropPlan, mover, plan, planAt, stepHeight, turnPlan } from "./aim.js";
import { canAct, opened, select, stopInspecting } from "./offers.js";
import { ZOOM_STEP } from "./PlayBoard.jsx";
import { picked, shift, takeTool, targeted, tool } from "./tools.js";

/**
 * @typedef {object} Shortcut
 * @property {string} group
 * @property {string} does
 * @property {Record<string, () => unknown>} keys By the key's name, as the sheet shows it.
 */

/** @type {Record<string, string>} */
const KEY_NAMES = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" };

/** @param {string} selector */
const focus = (selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();

/** @type {(pane: "actions" | "log", selector: string) => void} */
function goTo(pane, selector) {
  if (shownPane.value === pane) return focus(selector);
  shownPane.value = pane;
  afterPaint(() => focus(selector));
}

/** @type {(dx: number, dy: number) => unknown} */
function nudge(dx, dy) {
  focus(".board");
  const unit = mover.value;
  if (unit) {
    const from = plan.value?.pinned ? plan.value : unit;
    const to = { x: from.x + dx, y: from.y + dy };
    reveal(centreOf({ ...unit, ...to }));
    return planAt(to, true);
  }
  if (!canAct.value || (tool.value !== "arrange" && scene.value?.round !== 0)) return;
  const selected = selectedId.value ? [selectedId.value] : [];
  return shift(picked.value.length > 0 ? picked.value : selected, dx, dy);
}

/** @param {1 | -1} way */
function selectNext(way) {
  const ids = [...tokens.value.keys()];
  const next = ids.at((ids.indexOf(selectedId.value ?? 0) + way) % ids.length);
  if (next !== undefined) select(next);
}

function backOut() {
  stopInspecting();
  if (plan.value) dropPlan();
  else if (tool.value !== "play" || targeted.value !== null) takeTool("play");
  else if (opened.value !== null) {
    focus(".offer[aria-expanded=true]");
    opened.value = null;
  } else if (panel.value?.id !== scene.value?.active) select(null);
}

function switchDice() {
  typedDice.value = !typedDice.value;
}

const undo = () => scene.value?.undo && request("play.undo");
const redo = () => scene.value?.redo && request("play.redo");

/** @type {Shortcut[]} */
export const SHORTCUTS = [
  {
    group: "Moving",
    does: "Choose a square, or shift a piece while arranging",
    keys: {
      "←": () => nudge(-1, 0),
      "↑": () => nudge(0, -1),
      "↓": () => nudge(0, 1),
      "→": () => nudge(1, 0),
    },
  },
  {
    group: "Moving",
    does: "Face further left or right",
    keys: { "[": () => turnPlan(-1), "]": () => turnPlan(1) },
  },
  {
    group: "Moving",
    does: "Higher or lower",
    keys: { W: () => stepHeight(1), S: () => stepHeight(-1) },
  },
  { group: "Moving", does: "Make the move", keys: { Enter: commitPlan } },
  { group: "Moving", does: "Back out", keys: { Esc: backOut } },
  {
    group: "The turn",
    does: "Go to the actions; then Tab and Enter",
    keys: { A: () => goTo("actions", ".offer") },
  },
  { group: "The turn", does: "End the turn", keys: { E: endTurn } },
  { group: "The turn", does: "Undo", keys: { Z: undo } },
  { group: "The turn", does: "Redo", keys: { Y: redo } },
  {
    group: "The turn",
    does: "Go to the dice box",
    keys: { D: () => goTo("log", ".dice-box input") },
  },
  { group: "The turn", does: "Switch between the app's dice and yours", keys: { T: switchDice } },
  {
    group: "The board",
    does: "Select the previous or next piece",
    keys: { ",": () => selectNext(-1), ".": () => selectNext(1) },
  },
  {
    group: "The board",
    does: "Zoom in or out",
    keys: { "+": () => zoomBy(ZOOM_STEP), "-": () => zoomBy(1 / ZOOM_STEP) },
  },
  { group: "The board", does: "Show everything", keys: { F: fit } },
  { group: "The board", does: "Arrange", keys: { M: () => takeTool("arrange") } },
  { group: "The board", does: "Ruler", keys: { R: () => takeTool("ruler") } },
  { group: "The board", does: "Read the board as a list", keys: { L: openSurvey } },
  { group: "The board", does: "This sheet", keys: { "?": openShortcuts } },
];

/** @param {KeyboardEvent} event */
const isTyping = ({ target }) => /** @type {Element} */ (target).matches("input, select, textarea");

/** @param {KeyboardEvent} event */
function meaningOf(event) {
  const target = /** @type {Element} */ (event.target);
  const key =
    KEY_NAMES[event.key] ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key);
  if (isTyping(event)) return key === "Esc" ? () => focus(".board") : null;
  if (event.getModifierState("AltGraph"))
    return SHORTCUTS.find(({ keys }) => key in keys)?.keys[key];
  if (event.ctrlKey || event.metaKey) return { Z: event.shiftKey ? redo : undo, Y: redo }[key];
  if (event.altKey || (key === "Enter" && target.matches("button, summary, a"))) return null;
  if (event.key.startsWith("Arrow") && target.matches("[role=log]")) return null;
  return SHORTCUTS.find(({ keys }) => key in keys)?.keys[key];
}

/** @param {KeyboardEvent} event */
export function onKeyDown(event) {
  if (!playable.value || dialogs.value.length > 0 || document.querySelector(":popover-open"))
    return;
  // Held down, these would play on by themselves.
  if (event.repeat && ["e", "t", "enter"].includes(event.key.toLowerCase()) && !isTyping(event))
    return event.preventDefault();
  const run = meaningOf(event);
  if (!run) return;
  event.preventDefault();
  run();
}
