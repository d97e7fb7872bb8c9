/** What a press on the board does, and the state of the tools other than playing. */

import { batch, computed, signal } from "@preact/signals";
import { latestOnly } from "../state/latest.js";
import { act } from "../state/request.js";
import { panel, scene, tokens } from "../state/view.js";

/** @import { Point } from "../engine/protocol.js" */
/** @typedef {"play" | "arrange" | "ruler"} Tool */

const measuring = latestOnly("play.measure");
const pickedIds = signal(/** @type {number[]} */ ([]));

export const tool = signal(/** @type {Tool} */ ("play"));
export const picked = computed(() => pickedIds.value.filter((id) => tokens.value.has(id)));

/** Tokens in the middle of being dragged, and by how many squares. */
export const carried = signal(/** @type {{ids: number[], dx: number, dy: number} | null} */ (null));
export const lasso = signal(/** @type {{from: Point, to: Point} | null} */ (null));
export const ruler = signal(/** @type {{start: Point, end: Point, text: string} | null} */ (null));

/** The token that was tapped to see what can be aimed at it. */
export const targeted = signal(/** @type {number | null} */ (null));

panel.subscribe(() => {
  targeted.value = null;
});
computed(() => scene.value?.id).subscribe(() => takeTool("play"));

/** @param {Tool} name */
export function takeTool(name) {
  batch(() => {
    measuring.drop();
    tool.value = name;
    pickedIds.value = [];
    ruler.value = null;
    targeted.value = null;
  });
}

/** @param {number[]} ids */
export function pick(ids) {
  pickedIds.value = ids;
}

/** @param {number} id */
export function togglePicked(id) {
  const others = picked.value.filter((other) => other !== id);
  pick(others.length < picked.value.length ? others : [...others, id]);
}

/** @param {{from: Point, to: Point}} corners */
export function boxBetween({ from, to }) {
  const [x, y] = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
  return { x, y, width: Math.abs(from[0] - to[0]), height: Math.abs(from[1] - to[1]) };
}

/** @param {{from: Point, to: Point}} corners */
export function pickWithin(corners) {
  const box = boxBetween(corners);
  const inside = [...tokens.value.values()].filter((token) => {
    const [x, y] = [token.x + token.columns / 2 - box.x, token.y + token.rows / 2 - box.y];
    return x >= 0 && x <= box.width && y >= 0 && y <= box.height;
  });
  pick(inside.map((token) => token.id));
}

/** @type {(units: number[], dx: number, dy: number) => Promise<unknown>} */
export async function shift(units, dx, dy) {
  if (units.length > 0 && (dx || dy)) return act({ action: "place", inputs: { units, dx, dy } });
}

export function removePicked() {
  if (picked.value.length > 0) act({ action: "remove", inputs: { pieces: picked.value } });
}

/** @type {(from: Point, to: Point) => void} */
export function measure(from, to) {
  const [start, end] = [from, to].map(
    ([x, y]) => /** @type {Point} */ ([Math.floor(x), Math.floor(y)]),
  );
  ruler.value = { start, end, text: ruler.peek()?.text ?? "" };
  measuring.ask({ start, end }, ({ result, error }) => {
    ruler.value = { start, end, text: result ?? error?.message };
  });
}
