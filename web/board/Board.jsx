import { computed, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterPaint } from "../state/paint.js";
import { panel, scene, tokens, trails } from "../state/view.js";
import { Backdrop, Grid } from "./Backdrop.jsx";
import { attachCamera, centreOf, fitUnits, reveal, roughScale } from "./camera.js";
import { Marks } from "./Marks.jsx";
import { placePlates } from "./plates.js";
import { Terrain, TerrainPatterns } from "./Terrain.jsx";
import { animateTravel } from "./travel.js";
import { Unit } from "./Unit.jsx";
import "./board.css";

/** @import { ComponentChildren } from "preact" */

/**
 * @typedef {object} Gestures
 * @property {() => boolean} isTaken Whether the press in progress is not for panning.
 * @property {import("preact").ComponentProps<"div">} handlers
 */

const fightId = computed(() => scene.value?.id);
const backdropKind = computed(() => scene.value?.backdrop);
const activeId = computed(() => scene.value?.active);

/** The token that the panel is about, or that carries the person whom it is about. */
export const selectedId = computed(() => panel.value?.aboard?.id ?? panel.value?.id);

/**
 * Draws the view, and pans and zooms. It fills its parent. All else comes in through props.
 * @param {object} props
 * @param {ComponentChildren} [props.underlay] SVG between the backdrop and the grid.
 * @param {ComponentChildren} [props.floor] SVG between the terrain and the units.
 * @param {ComponentChildren} [props.overlay] SVG over everything.
 * @param {Gestures} [props.gestures]
 * @param {ComponentChildren} [props.children] HTML that floats over the board.
 */
export function Board({ underlay, floor, overlay, gestures, children }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const world = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (!frame.current || !world.current) return;
    return attachCamera(frame.current, world.current, () => gestures?.isTaken() ?? false);
  }, [gestures]);
  useLayoutEffect(() => fightId.subscribe(fitUnits), []);
  useSignalEffect(() => {
    const id = selectedId.value ?? activeId.value;
    afterPaint(() => {
      const token = tokens.peek().get(id ?? 0);
      if (token) reveal(centreOf(token));
    });
  });
  useLayoutEffect(
    () => trails.subscribe((paths) => world.current && animateTravel(world.current, paths)),
    [],
  );
  return (
    <section class={`board over-${backdropKind.value}`} aria-label="Board" tabIndex={-1}>
      <div class="viewport" ref={frame} {...gestures?.handlers}>
        <div class="world" ref={world}>
          <Picture underlay={underlay} floor={floor} overlay={overlay} />
        </div>
      </div>
      {children}
    </section>
  );
}

/** @param {Record<"underlay" | "floor" | "overlay", ComponentChildren>} props */
function Picture({ underlay, floor, overlay }) {
  if (!scene.value) return null;
  const { backdrop, columns, rows, marks, active } = scene.value;
  const all = [...tokens.value.values()];
  const terrain = all.filter((token) => token.layer === "terrain");
  const units = all.filter((token) => token.layer === "unit");
  // The higher covers the lower, and the small stays in sight on the large.
  units.sort((one, other) => one.height - other.height || other.columns - one.columns);
  const selected = selectedId.value;
  const plates = placePlates(units, roughScale.value, [active, selected]);
  return (
    <svg class="picture" role="img" aria-label={`Map with ${units.length} units`}>
      <TerrainPatterns />
      <g class="squares">
        <Backdrop kind={backdrop} columns={columns} rows={rows} />
        {underlay}
        <Grid columns={columns} rows={rows} />
        <g>
          {terrain.map((token) => (
            <Terrain key={token.id} token={token} selected={token.id === selected} />
          ))}
        </g>
        {floor}
        <Marks marks={marks} lasting />
        <g>
          {units.map((token) => (
            <Unit
              key={token.id}
              token={token}
              plate={plates.get(token.id)}
              active={token.id === active}
              selected={token.id === selected}
            />
          ))}
        </g>
        {overlay}
      </g>
    </svg>
  );
}
