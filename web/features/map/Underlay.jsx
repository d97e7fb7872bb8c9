import { computed } from "@preact/signals";
import { attachments } from "../../storage/attachments.js";
import "./underlay.css";

/** @typedef {{x: number, y: number, columns: number, rows: number}} Place In squares. */
/** @typedef {{image: string, width: number, height: number}} Picture Its size as it was given. */
/** @typedef {Picture & {place: Place, fit: Record<string, unknown>}} LaidMap */

/** The open fight's map. It may have come in anyone's file, so it is used only if it is sound. */
export const laidMap = computed(() => {
  const map = /** @type {LaidMap | undefined} */ (attachments.value.map);
  const { x, y, columns = 0, rows = 0 } = map?.place ?? {};
  const sound =
    typeof map?.image === "string" &&
    map.image.startsWith("data:image/jpeg;base64,") &&
    [x, y, columns, rows, map.width, map.height].every(Number.isFinite) &&
    Math.min(columns, rows, map.width, map.height) > 0;
  return sound ? map : null;
});

export default function Underlay() {
  return laidMap.value && <MapImage image={laidMap.value.image} place={laidMap.value.place} />;
}

/** @param {{image: string, place: Place}} props */
export function MapImage({ image, place: { x, y, columns, rows } }) {
  return (
    <image
      class="map"
      href={image}
      x={x}
      y={y}
      width={columns}
      height={rows}
      preserveAspectRatio="none"
    />
  );
}
