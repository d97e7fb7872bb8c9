import { Art } from "../art/Art.jsx";
import { livery } from "./Emblem.jsx";

/**
 * A vehicle's picture, in its side's colour or, without a side, in the first.
 * @param {{shape: string, side?: string}} props
 */
export function Silhouette({ shape, side }) {
  const tint = side === undefined ? "side-0" : livery(side).tint;
  return (
    <svg class={`silhouette ${tint}`} viewBox="-52 -52 104 104" aria-hidden="true">
      <Art shape={shape} />
    </svg>
  );
}
