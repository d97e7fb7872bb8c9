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

/**
 * One outline, made to run clockwise. Outlines that run opposite ways cancel where they overlap.
 * @param {string} outline
 */
export function clockwise(outline) {
  const points = outline.match(/[-\d.e]+,[-\d.e]+/g) ?? [];
  const places = points.map((point) => point.split(",").map(Number));
  const area = places.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = places[(index + 1) % places.length];
    return sum + x * nextY - nextX * y;
  }, 0);
  if (area >= 0) return outline;
  const steps = (outline.match(/[LQC]/g) ?? []).reverse();
  const take = (/** @type {number} */ count) => points.splice(-count).reverse().join(" ");
  return `M${take(1)}${steps.map((step) => step + take("LQC".indexOf(step) + 1)).join("")}Z`;
}
