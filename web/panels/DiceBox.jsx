import { useState } from "preact/hooks";
import { Button } from "../kit/Button.jsx";
import { Chart } from "../kit/Chart.jsx";
import { canAct } from "../play/offers.js";
import { latestOnly } from "../state/latest.js";
import { act } from "../state/request.js";
import { playable } from "../state/view.js";

/** @import { Reply } from "../engine/protocol.js" */

const weighing = latestOnly("dice.odds");

/** Any dice at all. The odds show as they are typed, and Enter rolls them into the log. */
export function DiceBox() {
  const [expression, setExpression] = useState("");
  const [odds, setOdds] = useState(/** @type {Reply | null} */ (null));

  /** @param {string} text */
  function type(text) {
    setExpression(text);
    if (text.trim()) weighing.ask({ expression: text }, setOdds);
    else hideOdds();
  }

  function hideOdds() {
    weighing.drop();
    setOdds(null);
  }

  /** @param {SubmitEvent} event */
  function roll(event) {
    event.preventDefault();
    hideOdds();
    // The text stays, so that Enter rolls it again; typing replaces it.
    /** @type {HTMLElement} */ (event.currentTarget)
      .querySelector("input")
      ?.setSelectionRange(0, expression.length);
    act({ action: "roll", inputs: { expression: expression.trim() ? expression : "d20" } });
  }

  return (
    <form class="dice-box" onSubmit={roll}>
      {odds && (
        <div class="card">
          {odds.error ? <p class="hint">{odds.error.message}</p> : <Chart chart={odds.result} />}
        </div>
      )}
      <input
        type="text"
        aria-label="Dice expression"
        placeholder="d20, 3d6+2, 4d6kh3…"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterKeyHint="go"
        disabled={!playable.value}
        value={expression}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={hideOdds}
      />
      <Button type="submit" icon="dice" label="Roll" disabled={!canAct.value} />
    </form>
  );
}
