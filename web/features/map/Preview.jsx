import { MapImage } from "./Underlay.jsx";

/** @import { Place } from "./Underlay.jsx" */

const CLOSE_UP_SQUARES = 4;

/**
 * The map under the grid: whole, and close up at two corners. A wrong margin shows in the first
 * corner, and a wrong scale in the last.
 * @param {{image: string, place: Place, note: string}} props
 */
export function Preview({ image, place, note }) {
  const { x, y, columns, rows } = place;
  const side = Math.min(CLOSE_UP_SQUARES, columns, rows);
  const first = { x, y, columns: side, rows: side };
  const last = { ...first, x: x + columns - side, y: y + rows - side };
  /** @type {(seen: Place, label: string) => import("preact").JSX.Element} */
  const view = (seen, label) => (
    <svg viewBox={`${seen.x} ${seen.y} ${seen.columns} ${seen.rows}`} role="img" aria-label={label}>
      <MapImage image={image} place={place} />
      <path d={gridOver(seen)} />
    </svg>
  );
  return (
    <figure class="map-preview">
      <figcaption class="hint">{note} Check that the lines match in both corners.</figcaption>
      {view(place, "The whole map under the grid")}
      {view(first, "Its top left corner")}
      {view(last, "Its bottom right corner")}
    </figure>
  );
}

/** @param {Place} place */
function gridOver({ x, y, columns, rows }) {
  // More lines than this would only hide the map.
  const step = Math.max(columns, rows) > 100 ? 5 * Math.ceil(Math.max(columns, rows) / 500) : 1;
  let path = "";
  for (let at = Math.ceil(x); at <= x + columns; at += step) path += `M${at} ${y}v${rows}`;
  for (let at = Math.ceil(y); at <= y + rows; at += step) path += `M${x} ${at}h${columns}`;
  return path;
}
