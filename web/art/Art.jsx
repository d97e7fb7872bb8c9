import { memo } from "../kit/memo.js";
import { AIR } from "./air.js";
import { clockwise } from "./draw.js";
import { SURFACE } from "./surface.js";
import "./art.css";

const DRAWINGS = new Map(Object.entries({ ...AIR, ...SURFACE }));

/** @param {string} shape */
const drawing = (shape) => DRAWINGS.get(shape) ?? SURFACE.crate;

export const Art = memo(
  /** @param {{shape: string}} props */
  ({ shape }) => (
    <g class="art">
      {drawing(shape).map(([paint, path]) => (
        <path key={path} class={paint} d={path} />
      ))}
    </g>
  ),
);

/**
 * All of a drawing that is solid, as one path.
 * @param {string} shape
 */
export function shadowOf(shape) {
  const solid = drawing(shape).filter(([paint]) => paint !== "seam" && paint !== "spar");
  return solid.flatMap(([, path]) => path.split(/(?=M)/).map(clockwise)).join("");
}
