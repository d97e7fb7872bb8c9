/** @import { ViewPatch } from "../engine/protocol.js" */

const MILLISECONDS = { least: 180, perSquare: 22, most: 550 };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Slide tokens along the paths that they have just travelled. They already stand at the end, so
 * nothing waits for this.
 * @param {Element} board
 * @param {ViewPatch["trails"]} trails
 */
export function animateTravel(board, trails) {
  if (calm.matches) return;
  for (const unit of new Set(trails.map((trail) => trail.unit))) {
    const points = trails.flatMap((trail) => (trail.unit === unit ? trail.points : []));
    let length = 0;
    const reached = points.map(([x, y], index) => {
      const [lastX, lastY] = points[index - 1] ?? [x, y];
      length += Math.hypot(x - lastX, y - lastY);
      return length;
    });
    if (length === 0) continue;
    const frames = points.map(([x, y], index) => ({
      transform: `translate(${x}px, ${y}px)`,
      offset: reached[index] / length,
    }));
    const duration = Math.min(
      MILLISECONDS.most,
      MILLISECONDS.least + length * MILLISECONDS.perSquare,
    );
    board
      .querySelector(`[data-token="${unit}"]`)
      ?.animate(frames, { duration, easing: "ease-out" });
  }
}
