import { tokens } from "../state/view.js";
import { Label } from "./Label.jsx";
import { Ghost } from "./Unit.jsx";

/** @import { Mark, Point } from "../engine/protocol.js" */

/**
 * Python's drawings over the board: paths, lines, ghosts, arcs, rays and pins.
 * @param {{marks: readonly Mark[], lasting?: boolean}} props `lasting` ones are no preview.
 */
export function Marks({ marks, lasting = false }) {
  return (
    <g class={lasting ? "marks lasting" : "marks"}>
      {marks.map((mark, index) => (
        <g key={index} class={`mark-${mark.type} tone-${"tone" in mark ? mark.tone : "plain"}`}>
          <Drawn mark={mark} />
        </g>
      ))}
    </g>
  );
}

/** @param {{mark: Mark}} props */
function Drawn({ mark }) {
  switch (mark.type) {
    case "path":
      return (
        <>
          <polyline points={mark.points.join(" ")} />
          {mark.points.length > 0 && <Label at={halfway(mark.points)} text={mark.label} dy={-8} />}
        </>
      );
    case "line":
      return (
        <>
          <path class={mark.dashed ? "dashed" : ""} d={`M${mark.from}L${mark.to}`} />
          <Label at={halfway([mark.from, mark.to])} text={mark.label} />
        </>
      );
    case "ghost": {
      const token = tokens.value.get(mark.unit);
      if (!token) return null;
      return <Ghost token={{ ...token, x: mark.x, y: mark.y, heading: mark.heading }} />;
    }
    case "arc":
      return (
        <>
          <path d={sector(mark)} />
          <Label
            at={toward(mark.at, mark.heading - mark.width * 0.36, mark.radius)}
            text={mark.label}
          />
        </>
      );
    case "ray":
      return (
        <g transform={`translate(${mark.at})`}>
          <Ray {...mark} />
        </g>
      );
    case "pin":
      return (
        <>
          <g transform={`translate(${mark.at})`}>
            <path class="unzoomed" d="M0 0C-3-6-7-9-7-14a7 7 0 0 1 14 0C7-9 3-6 0 0z" />
          </g>
          <Label at={mark.at} text={mark.label} dy={-27} />
        </>
      );
  }
}

/**
 * An arrow of a fixed length on the screen: the likelier, the broader.
 * @param {{heading: number, weight: number, label: string}} props
 */
function Ray({ heading, weight, label }) {
  const half = 1.5 + 6 * weight;
  const length = 72 + 26 * weight;
  const head = `H${half + 5}L0 ${-length - 10 - half}L${-half - 5} ${-length}H${-half}`;
  const [x, y] = toward([0, 0], heading, length + 38);
  return (
    <g class="unzoomed">
      <path d={`M1-28L${half} ${-length}${head}L-1-28z`} transform={`rotate(${heading})`} />
      <text class="label" x={x} y={y + 4}>
        {label}
      </text>
    </g>
  );
}

/** @type {(from: Point, heading: number, distance: number) => Point} */
function toward([x, y], heading, distance) {
  const angle = (heading * Math.PI) / 180;
  return [x + Math.sin(angle) * distance, y - Math.cos(angle) * distance];
}

/** @type {(points: Point[]) => Point} */
function halfway(points) {
  const middle = (points.length - 1) / 2;
  const [before, after] = [points[Math.floor(middle)], points[Math.ceil(middle)]];
  return [(before[0] + after[0]) / 2, (before[1] + after[1]) / 2];
}

/** @param {{at: Point, heading: number, width: number, radius: number}} arc */
function sector({ at, heading, width, radius }) {
  const [start, middle, end] = [-0.5, 0, 0.5].map((side) =>
    toward(at, heading + side * width, radius),
  );
  const curve = `A${radius} ${radius} 0 0 1`;
  return `M${width < 360 ? `${at}L` : ""}${start}${curve} ${middle}${curve} ${end}z`;
}
