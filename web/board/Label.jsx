/** @import { Point } from "../engine/protocol.js" */

/**
 * Text that keeps its size at any zoom.
 * @param {{at: Point, text: string | undefined, dy?: number}} props
 */
export function Label({ at: [x, y], text, dy = 4 }) {
  if (!text) return null;
  return (
    <g transform={`translate(${x} ${y})`}>
      <text class="label unzoomed" y={dy}>
        {text}
      </text>
    </g>
  );
}
