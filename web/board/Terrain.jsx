import { memo } from "../kit/memo.js";
import { Label } from "./Label.jsx";

/** @import { Token } from "../engine/protocol.js" */

/**
 * The ragged edge of a rock, which fills its footprint whatever the shape of that.
 * @param {Token} token
 * @param {number} depth From 0 at its foot to 1 at its peak.
 */
function contour({ id, columns, rows }, depth) {
  const breadth = Math.min(columns, rows);
  const corners = Math.min(40, Math.round(8 + (columns + rows) / 2));
  const squareness = breadth < 6 && columns + rows < 14 ? 0.75 : 0.4 + depth * 0.5;
  return Array.from({ length: corners }, (_, index) => {
    const angle = (2 * Math.PI * (index + depth)) / corners;
    const chance = Math.abs(Math.sin(id * 12.9 + index * 78.2 + depth * 3) * 437.5) % 1;
    const inset = (depth * breadth) / 2 + chance * Math.min(0.9, breadth * 0.08);
    /** @type {(way: number, size: number) => number} */
    const along = (way, size) =>
      size / 2 - depth * 0.4 + Math.sign(way) * Math.abs(way) ** squareness * (size / 2 - inset);
    return `${along(Math.cos(angle), columns)},${along(Math.sin(angle), rows)}`;
  }).join(" ");
}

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
function Ground({ token }) {
  const { shape, columns, rows } = token;
  if (shape === "rock") {
    return (
      <>
        <polygon class="base" points={contour(token, 0)} />
        <polygon class="crown" points={contour(token, 0.3)} />
        <polygon class="crown" points={contour(token, 0.6)} />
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
        {Math.max(columns, rows) > 4 ? (
          <Label at={[columns / 2, rows / 2]} text={caption} />
        ) : (
          <Label at={[columns / 2, rows]} text={caption} dy={13} />
        )}
      </g>
    );
  },
);
