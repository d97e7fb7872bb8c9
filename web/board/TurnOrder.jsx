import { useEffect, useRef } from "preact/hooks";
import { Emblem } from "../kit/Emblem.jsx";
import { memo } from "../kit/memo.js";
import { Silhouette } from "../kit/Silhouette.jsx";
import { scene, tokens } from "../state/view.js";
import "./turn-order.css";

/** Of a great battle, only the turns around the present one are drawn. */
const MOST_SHOWN = 20;
const JUST_PAST = 3;

/**
 * The round, and who acts when. It floats over the board.
 * @param {{onChoose?: (id: number) => void}} props
 */
export function TurnOrder({ onChoose }) {
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  const { round = 0, order = [], active = null } = scene.value ?? {};
  useEffect(() => {
    const current = list.current?.querySelector("[aria-current=true]");
    current?.scrollIntoView({ inline: "center", block: "nearest" });
  }, [active]);
  if (!scene.value) return null;
  const now = order.findIndex((turn) => turn.id === active);
  const first = Math.max(0, Math.min(now - JUST_PAST, order.length - MOST_SHOWN));
  const shown = order.slice(first, first + MOST_SHOWN);
  const later = order.length - first - shown.length;
  return (
    <nav class="turn-order" aria-label="Turn order">
      <p class="round">
        {round > 0 ? (
          <>
            <span class="eyebrow">Round</span> <b>{round}</b>
          </>
        ) : (
          <span class="eyebrow">Setting up</span>
        )}
      </p>
      <ol class="turns" ref={list}>
        {shown.map(({ id, initiative, name, side }) => {
          const token = tokens.value.get(id);
          return (
            <Turn
              key={id}
              id={id}
              name={name}
              side={side}
              shape={token?.shape ?? "person"}
              out={token?.out ?? false}
              initiative={initiative}
              current={id === active}
              onChoose={onChoose}
            />
          );
        })}
      </ol>
      {later > 0 && <p class="round hint">{later} more</p>}
    </nav>
  );
}

const Turn = memo(
  /**
   * @param {{id: number, name: string, side: string, shape: string, out: boolean,
   *   initiative: number | null, current: boolean, onChoose?: (id: number) => void}} props
   */
  ({ id, name, side, shape, out, initiative, current, onChoose }) => (
    <li>
      <button
        type="button"
        class={`turn ${out ? "out" : ""}`}
        aria-label={name}
        aria-current={current}
        title={[name, side, initiative !== null && `initiative ${initiative}`]
          .filter(Boolean)
          .join(", ")}
        onClick={() => onChoose?.(id)}
      >
        <Silhouette shape={shape} side={side} />
        <Emblem side={side} />
        {current && <b class="clip">{name}</b>}
      </button>
    </li>
  ),
);
