/** Where each unit's name goes, so that no name lies across another name or another unit. */

import { centreOf } from "./camera.js";

/** @import { Token } from "../engine/protocol.js" */
/** @typedef {"below" | "above" | "nameless"} Placement */
/** @typedef {{x: number, y: number, across: number, down: number}} Box Its middle and half-sizes. */

export const LONGEST_NAME = 20;
/** In pixels, as `Unit.jsx` and `board.css` draw them. */
const SIZE = { letter: 6.2, altitude: 28, nameBelow: 21, nameAbove: 11, line: 6, leastBody: 13 };

/** @type {(one: Box, other: Box) => boolean} */
const overlap = (one, other) =>
  Math.abs(one.x - other.x) < one.across + other.across &&
  Math.abs(one.y - other.y) < one.down + other.down;

/**
 * @param {Token[]} units
 * @param {number} scale Pixels to the square.
 * @param {(number | null | undefined)[]} always Ids of those that are named whatever it covers.
 * @returns {Map<number, Placement>}
 */
export function placePlates(units, scale, always) {
  /** @param {Token} unit */
  const rank = (unit) => (always.includes(unit.id) ? 0 : unit.out ? 2 : 1);
  const ranked = units.toSorted((one, other) => rank(one) - rank(other));
  const taken = ranked.map((unit) => {
    const [x, y] = centreOf(unit);
    const half = Math.max(SIZE.leastBody, (unit.columns * scale) / 2);
    return { x: x * scale, y: y * scale, across: half * 0.8, down: half * 0.8 };
  });
  return new Map(
    ranked.map((unit, index) => {
      const { x, y, down } = taken[index];
      const width = Math.min(unit.name.length, LONGEST_NAME) * SIZE.letter;
      const name = { x, across: (width + (unit.height ? SIZE.altitude : 0)) / 2, down: SIZE.line };
      const below = { ...name, y: y + down * 1.4 + SIZE.nameBelow };
      const above = { ...name, y: y - down * 1.4 - SIZE.nameAbove };
      // Close under another unit, a name would be read as that one's.
      const clearAbove = {
        ...above,
        y: above.y - SIZE.nameBelow,
        down: SIZE.line + SIZE.nameBelow,
      };
      /** @param {Box} box */
      const isFree = (box) => !taken.some((other) => overlap(box, other));
      const free = isFree(below) ? below : isFree(clearAbove) ? above : null;
      const chosen = free ?? (rank(unit) === 0 ? below : null);
      if (chosen) taken.push(chosen);
      return [unit.id, chosen ? (chosen === below ? "below" : "above") : "nameless"];
    }),
  );
}
