import { memo } from "../kit/memo.js";
import { Label } from "./Label.jsx";

/** @import { Token } from "../engine/protocol.js" */

/** The corners of a boulder, as shares of its footprint. */
const BOULDER = [
  [0.3, 0],
  [0.74, 0.04],
  [1, 0.36],
  [0.94, 0.8],
  [0.62, 1],
  [0.18, 0.95],
  [0, 0.62],
  [0.05, 0.22],
];

/** The fills that terrain is drawn with. */
export function TerrainPatterns() {
  return (
    <defs>
      <pattern id="masonry" width="1" height="1" patternUnits="userSpaceOnUse">
        <path class="stone" d="M0 0h1v1H0z" />
        <path class="mortar" d="M0 .25h1M0 .75h1M.25 .25v.5M.75 0v.25M.75 .75v.25" />
      </pattern>
      <pattern id="stripes" width="1" height="1" patternUnits="userSpaceOnUse">
        <path class="stripe" d="M0 0h.5L0 .5zM1 0v.5L.5 1H0z" />
      </pattern>
      <pattern id="chequers" width="1" height="1" patternUnits="userSpaceOnUse">
        <path class="chequer" d="M0 0h.5v1H1V.5H0z" />
      </pattern>
    </defs>
  );
}

/** @param {{token: Token}} props */
function Ground({ token: { shape, columns, rows } }) {
  if (shape === "rock") {
    /** @type {(size: number, shift: number) => string} */
    const outline = (size, shift) =>
      BOULDER.map(([x, y]) => `${(x * size + shift) * columns},${(y * size + shift) * rows}`).join(
        " ",
      );
    return (
      <>
        <polygon class="base" points={outline(1, 0)} />
        <polygon class="crown" points={outline(0.66, 0.1)} />
        <polygon class="crown" points={outline(0.32, 0.2)} />
      </>
    );
  }
  const centreLine =
    columns > rows ? `M.5 ${rows / 2}H${columns - 0.5}` : `M${columns / 2} .5V${rows - 0.5}`;
  return (
    <>
      <rect class="base" width={columns} height={rows} rx="0.12" />
      {shape === "strip" && <path class="centre-line" d={centreLine} />}
      {shape === "gap" && (
        <rect class="depth" x="0.3" y="0.3" width={columns - 0.6} height={rows - 0.6} rx="0.3" />
      )}
    </>
  );
}

export const Terrain = memo(
  /** @param {{token: Token, selected: boolean}} props */
  ({ token, selected }) => {
    const { id, shape, x, y, columns, rows, name, caption, hidden } = token;
    return (
      <g
        class={`terrain ${shape} ${hidden ? "concealed" : ""}`}
        data-token={id}
        transform={`translate(${x} ${y})`}
      >
        <title>{name}</title>
        <Ground token={token} />
        {selected && <rect class="chosen" width={columns} height={rows} />}
        <Label at={[columns / 2, rows / 2]} text={caption} />
      </g>
    );
  },
);
