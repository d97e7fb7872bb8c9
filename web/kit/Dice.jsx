/** @import { LogLine } from "../engine/protocol.js" */

const MOST_DRAWN = 24;
const ROUND = "M16 1.5a14.5 14.5 0 1 0 0 29 14.5 14.5 0 0 0 0-29z";

/** @type {Record<number, string>} */
const OUTLINES = {
  4: "M16 1l15 26H1z",
  6: "M7 3h18q4 0 4 4v18q0 4-4 4H7q-4 0-4-4V7q0-4 4-4z",
  8: "M16 1l15 15-15 15L1 16z",
  10: "M16 1l14.5 13v6L16 31 1.5 20v-6z",
  12: "M16 1l15 11-5.7 18H6.7L1 12z",
  20: "M16 1l13.5 7.5v15L16 31 2.5 23.5v-15z",
};

/** @type {(face: number, sides: number) => string} */
const extreme = (face, sides) => (face === sides ? "top" : face === 1 ? "bottom" : "");

/**
 * One roll, each die in its own shape. A die that nobody makes, such as a d37, is round.
 * @param {{roll: LogLine["dice"][number]}} props
 */
export function Dice({ roll: { label, sides, faces, note } }) {
  const drawn = faces.slice(0, MOST_DRAWN);
  const rest = faces.length > drawn.length && `and ${faces.length - drawn.length} more`;
  // A note that names the dice says that the one face is their sum.
  const summed = note.includes(`d${sides}`);
  const die = summed ? "" : `${faces.length > 1 ? faces.length : ""}d${sides}`;
  return (
    <span class="dice">
      {drawn.map((face, index) => (
        <span key={index} class={`die ${summed ? "" : extreme(face, sides)}`}>
          <svg viewBox="0 0 32 32" aria-hidden="true">
            <path d={OUTLINES[sides] ?? ROUND} />
          </svg>
          {face}{" "}
        </span>
      ))}
      <span class="hint">{[rest, `${label} ${die}`.trim(), note].filter(Boolean).join(" · ")}</span>
    </span>
  );
}
