import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../kit/Button.jsx";
import { scene, tokens } from "../../state/view.js";

const USUAL_SIDES = ["Red", "Blue"];

/** Those on the board, and enough more for a fight. */
function startingSides() {
  const present = scene.peek()?.sides ?? [];
  const sides = [...new Set([...present, ...USUAL_SIDES])];
  return sides.slice(0, Math.max(present.length, USUAL_SIDES.length));
}

/** The side with the fewest on the board. */
export function firstSide() {
  const strength = (/** @type {string} */ side) =>
    [...tokens.peek().values()].filter((token) => token.side === side).length;
  return startingSides().reduce((least, side) => (strength(side) < strength(least) ? side : least));
}

/**
 * @param {object} props
 * @param {string} props.chosen
 * @param {string[]} props.picked The side of each vehicle picked so far.
 * @param {(side: string) => void} props.onChoose
 */
export function Sides({ chosen, picked, onChoose }) {
  const [sides, setSides] = useState(startingSides);
  const [naming, setNaming] = useState(false);

  /** @param {string} typed */
  function name(typed) {
    setNaming(false);
    if (!typed) return;
    const known = sides.find((side) => side.toLowerCase() === typed.toLowerCase());
    if (!known) setSides([...sides, typed]);
    onChoose(known ?? typed);
  }

  return (
    <fieldset class="row library-sides" aria-label="Side">
      {sides.map((side) => {
        const count = picked.filter((other) => other === side).length;
        return (
          <Button key={side} aria-pressed={side === chosen} onClick={() => onChoose(side)}>
            {side} {count > 0 && <b class="library-count">{count}</b>}
          </Button>
        );
      })}
      {naming ? (
        <NameBox onDone={name} />
      ) : (
        <Button kind="quiet" icon="add" label="Another side" onClick={() => setNaming(true)} />
      )}
    </fieldset>
  );
}

/** @param {{onDone: (name: string) => void}} props */
function NameBox({ onDone }) {
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => box.current?.focus(), []);
  return (
    <input
      ref={box}
      type="text"
      aria-label="Name of the new side"
      placeholder="Its name"
      maxLength={40}
      onBlur={(event) => onDone(event.currentTarget.value.trim())}
      onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
    />
  );
}
