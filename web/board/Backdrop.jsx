import { oval } from "../art/draw.js";
import { memo } from "../kit/memo.js";

/** @typedef {(x: number, y: number, size: number) => string} Motif */

/** @type {Motif} */
const cloud = (x, y, size) =>
  oval(x, y, size * 2.2, size * 0.62) +
  oval(x - size * 0.8, y - size * 0.4, size * 0.75) +
  oval(x + size * 0.3, y - size * 0.62, size) +
  oval(x + size * 1.3, y - size * 0.2, size * 0.6);

/** @type {Motif} */
const patch = (x, y, size) =>
  oval(x, y, size * 2.4, size * 1.3) + oval(x + size * 1.4, y + size, size * 1.8, size * 1.1);

/** @type {Record<string, {broad: Motif, fine: Motif}>} */
const SCENERY = {
  sky: { broad: cloud, fine: (x, y, size) => `M${x} ${y}h${size}m-.6 .3h${size * 0.7}` },
  sea: { broad: patch, fine: (x, y) => `M${x} ${y}q.35 .35 .7 0q.35 .35 .7 0q.35 .35 .7 0` },
  ground: { broad: patch, fine: (x, y) => `M${x} ${y}l-.2-.3m.4 .3v-.45m.2 .45l.2-.3` },
};

const MOST_MOTIFS = 160;

/**
 * Strew a motif evenly but in no visible pattern, and the same way each time.
 * @param {Motif} motif
 * @param {number} columns
 * @param {number} rows
 * @param {number} squaresEach
 */
function strew(motif, columns, rows, squaresEach) {
  const length = Math.min(MOST_MOTIFS, Math.ceil((columns * rows) / squaresEach));
  return Array.from({ length }, (_, index) => {
    const step = index + squaresEach;
    const [x, y, size] = [0.754878, 0.56984, 0.414214].map((stride) => (step * stride) % 1);
    return motif(x * columns, y * rows, 1.1 + size * 1.5);
  }).join("");
}

/** @type {(columns: number, rows: number, step: number) => string} */
function gridLines(columns, rows, step) {
  let path = "";
  for (let x = step; x < columns; x += step) path += `M${x} 0V${rows}`;
  for (let y = step; y < rows; y += step) path += `M0 ${y}H${columns}`;
  return path;
}

export const Backdrop = memo(
  /** @param {{kind: string, columns: number, rows: number}} props */
  ({ kind, columns, rows }) => {
    const { broad, fine } = SCENERY[kind];
    return (
      <svg class="backdrop" width={columns} height={rows} aria-hidden="true">
        <rect width={columns} height={rows} />
        <path class="broad" d={strew(broad, columns, rows, 230)} />
        <path class="fine" d={strew(fine, columns, rows, kind === "sky" ? 170 : 45)} />
      </svg>
    );
  },
);

export const Grid = memo(
  /** @param {{columns: number, rows: number}} props */
  ({ columns, rows }) => (
    <g class="grid">
      <path class="minor" d={gridLines(columns, rows, 1)} />
      <path d={gridLines(columns, rows, 5)} />
      <rect width={columns} height={rows} />
    </g>
  ),
);
