/** What playing adds to the board's picture. */

import { Marks } from "../board/Marks.jsx";
import { Ghost } from "../board/Unit.jsx";
import { memo } from "../kit/memo.js";
import { Slot } from "../shell/Slot.jsx";
import { panel, tokens } from "../state/view.js";
import { aimed, forecast, mover, plan } from "./aim.js";
import { inspected } from "./offers.js";
import { outline } from "./squares.js";
import { boxBetween, carried, lasso, picked, ruler, targeted } from "./tools.js";

/** @import { Point, Squares } from "../engine/protocol.js" */

/** Under the units: where the selected one can go, and what its weapons cover. */
export function Floor() {
  const superseded = forecast.value?.result?.marks.some((mark) => mark.type === "arc");
  return (
    <>
      <Reach over={false} />
      {!superseded && <Marks marks={panel.value?.marks ?? []} lasting />}
    </>
  );
}

/** @param {{over: boolean}} props It goes over the units only if its own would hide it. */
function Reach({ over }) {
  const { columns = 1, rows = 1 } = mover.value ?? {};
  const tiers = inspected.value ? [] : (aimed.value?.offer.aim?.reach ?? []);
  const covered = columns > 3 && tiers.every((tier) => tier.columns <= columns + 2);
  if (covered !== over) return null;
  return (
    // Python gives the squares for the corner; people aim the middle.
    <g class="reach" transform={`translate(${(columns - 1) / 2} ${(rows - 1) / 2})`}>
      {tiers.map((tier, index) => (
        <Tier key={index} {...tier} />
      ))}
    </g>
  );
}

const Tier = memo(
  /** @param {Squares} squares */
  (squares) => {
    const { area, edge } = outline(squares);
    return (
      <g>
        <path class="area" d={area} />
        <path class="edge" d={edge} />
      </g>
    );
  },
);

export function Overlay() {
  return (
    <>
      <Reach over />
      <Forecast />
      <Handling />
      <Slot name="boardOverlay" />
    </>
  );
}

function Forecast() {
  const marks = (inspected.value?.preview ?? forecast.value?.result)?.marks ?? [];
  const refused = forecast.value && !marks.some((mark) => mark.type === "ghost");
  return (
    <>
      <Marks marks={marks} />
      {refused && plan.value && mover.value && (
        <rect
          class="unreachable"
          x={plan.value.x}
          y={plan.value.y}
          width={mover.value.columns}
          height={mover.value.rows}
        />
      )}
    </>
  );
}

/** @type {(square: Point) => Point} */
const middleOf = ([x, y]) => [x + 0.5, y + 0.5];

function Handling() {
  /** @param {(number | null)[]} ids */
  const found = (ids) => ids.flatMap((id) => tokens.value.get(id ?? 0) ?? []);
  const { ids = [], dx = 0, dy = 0 } = carried.value ?? {};
  const line = ruler.value;
  return (
    <g class="handling">
      {found([...picked.value, targeted.value]).map(({ id, x, y, columns, rows }) => (
        <rect
          key={id}
          class="chosen"
          x={x - 0.2}
          y={y - 0.2}
          width={columns + 0.4}
          height={rows + 0.4}
          rx="0.3"
        />
      ))}
      {found(ids).map((token) => (
        <Ghost key={token.id} token={{ ...token, x: token.x + dx, y: token.y + dy }} />
      ))}
      {lasso.value && <rect class="lasso" {...boxBetween(lasso.value)} />}
      {line && (
        <Marks
          marks={[
            { type: "line", from: middleOf(line.start), to: middleOf(line.end), tone: "plain" },
            { type: "pin", at: middleOf(line.end), tone: "plain", label: line.text },
          ]}
        />
      )}
    </g>
  );
}
