/** @import { Squares } from "../engine/protocol.js" */

/**
 * @param {Squares} squares
 * @param {number} x
 * @param {number} y
 */
function holds({ x: west, y: north, columns, bits }, x, y) {
  if (x < west || x >= west + columns || y < north) return false;
  const bit = (y - north) * columns + x - west;
  const digit = Number.parseInt(bits[bits.length - 1 - (bit >> 2)] ?? "0", 16);
  return ((digit >> (bit & 3)) & 1) === 1;
}

/**
 * The square of any of these sets that is nearest to a given one, and no further than `within`.
 * @param {Squares[]} sets
 * @param {{x: number, y: number}} square
 * @param {number} within
 */
export function nearest(sets, { x, y }, within) {
  const offsets = Array.from({ length: 2 * within + 1 }, (_, index) => index - within);
  return offsets
    .flatMap((dy) => offsets.map((dx) => ({ x: x + dx, y: y + dy, far: Math.hypot(dx, dy) })))
    .filter((near) => sets.some((set) => holds(set, near.x, near.y)))
    .sort((one, other) => one.far - other.far)
    .at(0);
}

/**
 * Path data for a set of squares: their area, a run at a time, and the edge around it.
 * @param {Squares} squares
 */
export function outline(squares) {
  const { x: west, y: north, columns, bits } = squares;
  const rows = columns > 0 ? Math.ceil((bits.length * 4) / columns) : 0;
  let [area, edge] = ["", ""];
  for (let y = north; y <= north + rows; y++) {
    let before = false;
    for (let x = west; x <= west + columns; x++) {
      const here = holds(squares, x, y);
      if (here !== holds(squares, x, y - 1)) edge += `M${x} ${y}h1`;
      if (here === before) continue;
      edge += `M${x} ${y}v1`;
      area += here ? `M${x} ${y + 1}v-1` : `H${x}v1z`;
      before = here;
    }
  }
  return { area, edge };
}
