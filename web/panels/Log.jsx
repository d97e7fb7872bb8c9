import { useEffect, useRef } from "preact/hooks";
import { Button } from "../kit/Button.jsx";
import { Dice } from "../kit/Dice.jsx";
import { Emblem } from "../kit/Emblem.jsx";
import { Icon } from "../kit/Icon.jsx";
import { memo } from "../kit/memo.js";
import { log } from "../state/view.js";
import "./log.css";

/** @import { LogLine } from "../engine/protocol.js" */

/**
 * What has happened, the newest at the foot. It fills its parent, a flex column.
 * @param {{onOlder?: () => void}} props
 */
export function Log({ onOlder }) {
  const { lines, news, more } = log.value;
  const scroller = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    // It is laid out from the foot, so 0 is the end.
    if (news.length > 0) scroller.current?.scrollTo({ top: 0 });
  }, [news]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div ref={scroller} class="log" role="log" aria-label="Log" tabIndex={0}>
      {lines.length === 0 && (
        <p class="hint blank">
          <Icon name="dice" />
          Each roll and its result will be written here.
        </p>
      )}
      <div>
        {more && onOlder && (
          <Button kind="quiet" class="older" icon="up" onClick={onOlder}>
            Show earlier
          </Button>
        )}

        {lines.map((line) => (
          <Line key={line.key} line={line} />
        ))}
      </div>
    </div>
  );
}

export const Line = memo(
  /** @param {{line: LogLine}} props */
  ({ line: { level, text, sum, dice, tone, side } }) => (
    <div class={`line line-${level} tone-${tone}`}>
      {dice.length > 0 && (
        <p class="rolls">
          {dice.map((roll, index) => (
            <Dice key={index} roll={roll} />
          ))}
        </p>
      )}
      {sum && <p class="sum">{sum}</p>}
      <p class="told">
        {level === "turn" && <Emblem side={side} />}
        {text}
      </p>
    </div>
  ),
);
