import { AIR } from "./air.js";
import { SURFACE } from "./surface.js";
import "./art.css";

const DRAWINGS = new Map(Object.entries({ ...AIR, ...SURFACE }));

/** @param {string} shape */
const drawing = (shape) => DRAWINGS.get(shape) ?? SURFACE.crate;

/** @param {{shape: string}} props */
export function Art({ shape }) {
  return (
    <g class="art">
      {drawing(shape).map(([paint, path]) => (
        <path key={path} class={paint} d={path} />
      ))}
    </g>
  );
}

/** @param {{shape: string}} props */
export function Shadow({ shape }) {
  const solid = drawing(shape).filter(([paint]) => paint !== "seam" && paint !== "spar");
  return (
    <g class="art-shadow">
      {solid.map(([, path]) => (
        <path key={path} d={path} />
      ))}
    </g>
  );
}
