/** @import { Squares } from "../engine/protocol.js" */

/**
 * @param {Squares} squares
 * @param {number} x
 * @param {number} y
 */
export function holds({ x: west, y: north, columns, bits }, x, y) {
  if (x < west || x >= west + columns || y < north) return false;
  const bit = (y - north) * columns + x - west;
  const digit = Number.parseInt(bits[bits.length - 1 - (bit >> 2)] ?? "0", 16);
  return ((digit >> (bit & 3)) & 1) === 1;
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
