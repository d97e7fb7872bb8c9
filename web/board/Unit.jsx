import { useMemo, useRef } from "preact/hooks";
import { Art, shadowOf } from "../art/Art.jsx";
import { livery } from "../kit/Emblem.jsx";
import { iconPath } from "../kit/Icon.jsx";
import { memo } from "../kit/memo.js";
import { centreOf } from "./camera.js";
import { LONGEST_NAME } from "./plates.js";

/** @import { Badge, Token } from "../engine/protocol.js" */
/** @import { Placement } from "./plates.js" */

const MOST_PIPS = 3;
const GAUGE = 36;
const NOSE = "M0-71l10 13q-10-2-20 0z";

/**
 * Where a token stands and how large it is, for the styles in `board.css`.
 * @param {Pick<Token, "x" | "y" | "columns" | "rows">} token
 */
function standing(token) {
  const [x, y] = centreOf(token);
  return { transform: `translate(${x}px, ${y}px)`, "--half": token.columns / 2 };
}

/**
 * The heading as an angle that keeps counting past 360, so that a turn is animated the short way.
 * @param {number} heading
 */
function useUnwound(heading) {
  const angle = useRef(heading);
  angle.current += ((((heading - angle.current) % 360) + 540) % 360) - 180;
  return angle.current;
}

export const Unit = memo(
  /** @param {{token: Token, plate?: Placement, active: boolean, selected: boolean}} props */
  ({ token, plate, active, selected }) => {
    const { id, shape, heading, height, out, hidden, columns, rows } = token;
    const shadow = useMemo(() => shadowOf(shape), [shape]);
    const facing = { rotate: `${useUnwound(heading ?? 0)}deg` };
    const drop = Math.min(34, 8 + Math.sqrt(height) * 1.6);
    const states = `${out ? "out" : ""} ${hidden ? "concealed" : ""} ${active ? "active" : ""}`;
    return (
      <g
        class={`unit ${livery(token.side).tint} ${states}`}
        data-token={id}
        style={standing(token)}
      >
        {selected && (
          <rect class="footprint" x={-columns / 2} y={-rows / 2} width={columns} height={rows} />
        )}
        <g class="body">
          <circle class={`disc ${selected ? "selected" : ""}`} r="57" />
          {height > 0 && (
            <path
              class="facing shadow"
              d={shadow}
              style={{ ...facing, translate: `${drop * 0.6}px ${drop}px` }}
            />
          )}
          <g class="facing" style={facing}>
            {heading !== null && <path class="nose" d={NOSE} />}
            <Art shape={shape} />
          </g>
        </g>
        <Plate token={token} placement={plate} />
        <Troubles badges={token.badges} />
        <Riders riders={token.riders} />
      </g>
    );
  },
);

/**
 * A token as it would stand somewhere else.
 * @param {{token: Token}} props
 */
export function Ghost({ token }) {
  const { columns, rows, heading } = token;
  return (
    <g class={`unit ghost ${livery(token.side).tint}`} style={standing(token)}>
      <rect class="footprint" x={-columns / 2} y={-rows / 2} width={columns} height={rows} />
      {token.layer === "unit" && (
        <g class="body">
          <g transform={`rotate(${heading ?? 0})`}>
            {heading !== null && <path class="nose" d={NOSE} />}
            <Art shape={token.shape} />
          </g>
        </g>
      )}
    </g>
  );
}

/** @param {[number, number]} health */
export function healthOf([left, most]) {
  const share = Math.max(0, Math.min(1, left / (most || 1)));
  return { share, tone: share > 0.5 ? "tone-good" : share > 0.25 ? "tone-warn" : "tone-bad" };
}

/** @param {{token: Token, placement?: Placement}} props */
function Plate({ token: { name, side, health, height, badges, out }, placement }) {
  const letters = [...name];
  const short =
    letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
  const gauge = health && healthOf(health);
  const worst = out ? undefined : badges.find((badge) => badge.tone === "bad");
  return (
    <g class={`plate ${placement}`}>
      <path
        class="side-mark"
        d={livery(side).emblem}
        transform={`translate(${gauge ? -21 : 0} 6)`}
      />
      {gauge && (
        <g class={gauge.tone} transform="translate(-12 3.5)">
          <rect class="gauge" width={GAUGE} height="5" rx="2.5" />
          <rect class="gauge-fill" width={GAUGE * gauge.share} height="5" rx="2.5" />
        </g>
      )}
      <text class="label" y="24">
        {short}
        {height !== 0 && (
          <tspan class="altitude" dx="4">
            {height > 0 ? `↑${height}` : `↓${-height}`}
          </tspan>
        )}
      </text>
      {worst && (
        <text class="trouble label tone-bad" y={placement === "below" ? 38 : 24}>
          {worst.text}
        </text>
      )}
    </g>
  );
}

/** @param {{badges: Badge[]}} props */
function Troubles({ badges }) {
  if (badges.length === 0) return null;
  return (
    <g class="pips east">
      {badges.slice(0, MOST_PIPS).map(({ icon, text, tone }, index) => (
        <g key={text} class={`pip tone-${tone}`} transform={`translate(${index * 17} 0)`}>
          <title>{text}</title>
          <circle r="9" />
          <path class="glyph" d={iconPath(icon)} transform="translate(-6.6 -6.6) scale(.55)" />
        </g>
      ))}
    </g>
  );
}

/** @param {{riders: Token["riders"]}} props */
function Riders({ riders }) {
  if (riders.length === 0) return null;
  return (
    <g class="pips west">
      {riders.slice(0, MOST_PIPS).map(({ id, name, side }, index) => {
        const { tint, emblem } = livery(side);
        return (
          <g
            key={id}
            class={`pip rider ${tint}`}
            data-rider={id}
            transform={`translate(${index * -17} 0)`}
          >
            <title>{name}</title>
            <circle r="9" />
            <path class="glyph" d={iconPath("person")} transform="translate(-6.6 -7) scale(.55)" />
            <path class="side-mark" d={emblem} transform="translate(-7 7) scale(.75)" />
          </g>
        );
      })}
      {riders.length > MOST_PIPS && (
        <text class="label" x={MOST_PIPS * -17 - 4} y="4">
          +{riders.length - MOST_PIPS}
        </text>
      )}
    </g>
  );
}
