/**
 * Pan and zoom. A pan only shifts a layer that is already drawn, so its cost does not depend on
 * what is on the board; a zoom draws the layer again, to keep it sharp.
 */

import { signal } from "@preact/signals";
import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { scene, tokens } from "../state/view.js";

/** @import { Point, Token } from "../engine/protocol.js" */

/** In pixels to the square. */
const SCALE = { least: 1, most: 120, roomy: 16, detailed: 9 };
/** In pixels: what the turn order and the tools cover, and what a token's name needs. */
const MARGIN = { top: 104, side: 68, bottom: 72 };
/** A board this wide can show a whole race course and still tell the racers apart. */
const WIDE_PIXELS = 860;
const SPARE_SQUARES = 4;
const FEWEST_SQUARES = 30;

const behaviour = /** @type {import("d3-zoom").ZoomBehavior<HTMLElement, unknown>} */ (zoom())
  .scaleExtent([SCALE.least, SCALE.most])
  .clickDistance(6);

/** @type {HTMLElement} */
let viewport;
/** What to do when the screen changes size: nothing, once the view has been chosen by hand. */
let reframe = /** @type {(() => void) | null} */ (null);

/** Pixels to the square, in steps, for what need not follow a zoom smoothly. */
export const roughScale = signal(20);

/**
 * @param {HTMLElement} outer
 * @param {HTMLElement} world Its child, which is shifted.
 * @param {() => boolean} isTaken Whether the press in progress drags something else.
 */
export function attachCamera(outer, world, isTaken) {
  viewport = outer;
  let scale = 0;
  behaviour
    .filter((event) => event.type === "wheel" || (event.button !== 2 && !isTaken()))
    .on("zoom", ({ transform: { x, y, k }, sourceEvent }) => {
      if (sourceEvent) reframe = null;
      world.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
      if (k === scale) return;
      scale = k;
      const textZoom = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
      world.style.setProperty("--scale", String(k));
      world.style.setProperty("--px", String(textZoom / k));
      roughScale.value = 2 ** (Math.floor(Math.log2(k / textZoom) * 4) / 4);
      world.classList.toggle("cramped", k < SCALE.roomy);
      world.classList.toggle("distant", k < SCALE.detailed);
    });
  select(outer).call(behaviour).on("dblclick.zoom", null);
  const resizes = new ResizeObserver(() => reframe?.());
  resizes.observe(outer);
  return () => resizes.disconnect();
}

/** Show everything that is on the board. */
export function fit() {
  frame([...tokens.peek().values()]);
  reframe = fit;
}

/** Show where the fighting is, which may be a small part of a large board. */
export function fitUnits() {
  const all = [...tokens.peek().values()];
  const withGoal = viewport.clientWidth >= WIDE_PIXELS;
  const units = all.filter(
    ({ layer, shape }) => layer === "unit" || (withGoal && shape === "finish"),
  );
  frame(units.length > 0 ? units : all);
  reframe = fitUnits;
}

/** @param {Pick<Token, "x" | "y" | "columns" | "rows">[]} pieces With none, the middle is shown. */
function frame(pieces) {
  const { columns = 1, rows = 1 } = scene.peek() ?? {};
  const shown = pieces.length > 0 ? pieces : [{ x: columns / 2, y: rows / 2, columns: 0, rows: 0 }];
  const west = Math.min(...shown.map((token) => token.x));
  const north = Math.min(...shown.map((token) => token.y));
  const east = Math.max(...shown.map((token) => token.x + token.columns));
  const south = Math.max(...shown.map((token) => token.y + token.rows));
  const { clientWidth: width, clientHeight: height } = viewport;
  const roomy = Math.min(1, width / 800);
  const across =
    (width - 2 * MARGIN.side * roomy) / Math.max(east - west + SPARE_SQUARES, FEWEST_SQUARES);
  const down =
    (height - MARGIN.top - MARGIN.bottom) / Math.max(south - north + SPARE_SQUARES, FEWEST_SQUARES);
  const scale = Math.max(SCALE.least, Math.min(across, down));
  const framed = zoomIdentity
    .translate(width / 2, (height + MARGIN.top - MARGIN.bottom) / 2)
    .scale(scale)
    .translate(-(west + east) / 2, -(north + south) / 2);
  // Then slide it, so that as little as possible of the screen lies beyond the board's edge.
  const overhang = MARGIN.side / scale;
  const bounded = behaviour.constrain()(
    framed,
    [
      [0, 0],
      [width, height],
    ],
    [
      [Math.min(0, west - overhang), Math.min(0, north - MARGIN.top / scale)],
      [Math.max(columns, east + overhang), Math.max(rows, south + overhang)],
    ],
  );
  behaviour.transform(select(viewport), bounded);
}

/** @param {number} factor */
export function zoomBy(factor) {
  behaviour.scaleBy(select(viewport), factor);
  reframe = null;
}

/**
 * Pan, if need be, until a place is well within sight.
 * @param {Point} place
 */
export function reveal(place) {
  const camera = zoomTransform(viewport);
  const [x, y] = camera.apply(place);
  const { clientWidth: width, clientHeight: height } = viewport;
  const inSight = x > 24 && x < width - 24 && y > MARGIN.top - 24 && y < height - 32;
  if (inSight) return;
  behaviour.translateTo(select(viewport), ...place);
  reframe = null;
}

/**
 * The exact place under a pointer.
 * @param {{clientX: number, clientY: number}} pointer
 * @returns {Point}
 */
export function placeAt({ clientX, clientY }) {
  const { left, top } = viewport.getBoundingClientRect();
  return zoomTransform(viewport).invert([clientX - left, clientY - top]);
}

/**
 * Whether a place is in the upper right quarter of the screen.
 * @param {Point} place
 */
export function isUpperRight(place) {
  const [x, y] = zoomTransform(viewport).apply(place);
  return x > viewport.clientWidth / 2 && y < viewport.clientHeight / 2;
}

/** The square of the board that is nearest to the middle of the screen. */
export function middleSquare() {
  const { columns = 1, rows = 1 } = scene.peek() ?? {};
  const middle = /** @type {Point} */ ([viewport.clientWidth / 2, viewport.clientHeight / 2]);
  const [x, y] = zoomTransform(viewport).invert(middle);
  /** @type {(place: number, size: number) => number} */
  const within = (place, size) => Math.max(0, Math.min(Math.floor(place), size - 1));
  return { x: within(x, columns), y: within(y, rows) };
}

/**
 * @param {Pick<Token, "x" | "y" | "columns" | "rows">} token
 * @returns {Point}
 */
export function centreOf({ x, y, columns, rows }) {
  return [x + columns / 2, y + rows / 2];
}
