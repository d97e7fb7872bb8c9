/**
 * A silhouette is a list of painted paths, bottom first, from -50 to 50 with its nose north.
 * Paths use absolute `x,y` pairs only, which is what lets `both` mirror them.
 *
 * @typedef {"hull" | "shade" | "tint" | "iron" | "wood" | "cloth" | "glass" | "flame" | "seam" | "spar"} Paint
 * @typedef {[Paint, string][]} Drawing
 */

/**
 * A path and its mirror image. An open path from the centre line back to it makes one shape.
 * @param {string} path
 */
export function both(path) {
  return path + path.replace(/-?[\d.]+(?=,)/g, (x) => ` ${-x}`);
}

/** @type {(x: number, y: number, across: number, along?: number) => string} */
export const oval = (x, y, across, along = across) => {
  const [dx, dy] = [across * 0.55, along * 0.55];
  const [west, east, north, south] = [x - across, x + across, y - along, y + along];
  return (
    `M${x},${north} C${x + dx},${north} ${east},${y - dy} ${east},${y}` +
    `C${east},${y + dy} ${x + dx},${south} ${x},${south}` +
    `C${x - dx},${south} ${west},${y + dy} ${west},${y}` +
    `C${west},${y - dy} ${x - dx},${north} ${x},${north}Z`
  );
};

/** @type {(west: number, north: number, east: number, south: number, round?: number) => string} */
export const box = (west, north, east, south, round = 2) =>
  `M${west + round},${north} L${east - round},${north} Q${east},${north} ${east},${north + round}` +
  `L${east},${south - round} Q${east},${south} ${east - round},${south}` +
  `L${west + round},${south} Q${west},${south} ${west},${south - round}` +
  `L${west},${north + round} Q${west},${north} ${west + round},${north}Z`;

/** @type {(places: number[], draw: (place: number) => string) => string} */
export const each = (places, draw) => places.map(draw).join("");
