import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../kit/Button.jsx";
import { Dice } from "../../kit/Dice.jsx";
import { FieldInput } from "../../kit/FieldInput.jsx";
import { request } from "../../state/request.js";

/** @import { Odds, Question } from "../../engine/protocol.js" */
/** @import { Result } from "./memory.js" */
/** @typedef {{question: Extract<Question, {type: "dice"}>, answers: string[], asked: string}} Waiting */

/**
 * The foot of the sheet: the latest result, and the buttons or the question that lead to the next.
 * @param {object} props
 * @param {string} props.asked Changes with the rule or its values, which drops a half-typed roll.
 * @param {string} props.rule
 * @param {Record<string, unknown>} props.values
 * @param {Result | undefined} props.result
 * @param {boolean} props.possible
 * @param {Odds | undefined} props.odds On a phone, the sheet's own may be out of sight.
 * @param {(result: Result) => void} props.onResult
 */
export function Roller({ asked, rule, values, result, possible, odds, onResult }) {
  const [paused, setPaused] = useState(/** @type {Waiting | null} */ (null));
  const [problem, setProblem] = useState("");
  const buttons = useRef(/** @type {HTMLDivElement | null} */ (null));
  const waiting = paused?.asked === asked ? paused : null;
  const wasWaiting = useRef(false);
  useLayoutEffect(() => {
    // The question's box had the focus, and is gone.
    if (wasWaiting.current && !paused) buttons.current?.querySelector("button")?.focus();
    wasWaiting.current = Boolean(paused);
  }, [paused]);

  /** @param {(string | null)[]} answers @param {boolean} typed */
  async function roll(answers, typed) {
    const quiet = answers.length > 0;
    const reply = await request("rolls.roll", { rule, values, answers, typed }, { quiet });
    setProblem(reply.error?.message ?? "");
    if (reply.error) return;
    setPaused(reply.result.question ? { ...reply.result, asked } : null);
    if (reply.result.result) onResult(reply.result.result);
  }

  return (
    <div class="rolls-foot">
      <div role="status" aria-label="Result">
        {result && !waiting && <ResultCard result={result} />}
      </div>
      {waiting ? (
        <Ask
          key={waiting.answers.length}
          {...waiting}
          problem={problem}
          roll={roll}
          cancel={() => setPaused(null)}
        />
      ) : (
        <div ref={buttons} class="rolls-buttons">
          <Button icon="keyboard" disabled={!possible} onClick={() => roll([], true)}>
            Type my dice
          </Button>
          <Button kind="primary" icon="dice" disabled={!possible} onClick={() => roll([], false)}>
            Roll{odds && ` · ${odds.percent}`}
          </Button>
        </div>
      )}
    </div>
  );
}

/**
 * @param {Waiting & {problem: string, cancel: () => void,
 *   roll: (answers: (string | null)[], typed: boolean) => void}} props
 */
function Ask({ question: { prompt, count, sides, sumAllowed }, answers, problem, roll, cancel }) {
  const [faces, setFaces] = useState("");
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  useLayoutEffect(() => form.current?.querySelector("input")?.focus(), []);
  const label = `${prompt}: ${count > 1 ? count : ""}d${sides}`;
  const hint =
    count === 1 ? "" : `${sumAllowed ? "Their sum, or each" : "Each"} face, with spaces between.`;
  // A phone's number pad has no space bar.
  const low = count === 1 || sumAllowed ? 0 : -1;
  return (
    <form
      ref={form}
      class="rolls-ask"
      onSubmit={(event) => {
        event.preventDefault();
        roll([...answers, faces], true);
      }}
    >
      <FieldInput
        field={{ name: "faces", type: "whole", label, hint, section: "", value: "", low }}
        value={faces}
        problem={problem}
        onChange={(typed) => setFaces(String(typed))}
      />
      <div class="rolls-buttons">
        <Button kind="quiet" icon="close" label="Cancel this roll" onClick={cancel} />
        <Button onClick={() => roll([...answers, null], true)}>Roll this</Button>
        <Button onClick={() => roll(answers, false)}>Roll the rest</Button>
        <Button kind="primary" type="submit">
          Enter
        </Button>
      </div>
    </form>
  );
}

/** @param {{result: Result, titled?: boolean}} props */
export function ResultCard({ result: { title, verdict, details, tone, sum, dice }, titled }) {
  return (
    <div class={`rolls-result tone-${tone}`}>
      <p>
        {titled && `${title}: `}
        <b>{verdict}</b> {details.map((detail) => `${detail}.`).join(" ")}
      </p>
      <div class="row">
        {dice.map((roll, index) => (
          <Dice key={index} roll={roll} />
        ))}
        {sum && <span class="hint">{sum}</span>}
      </div>
    </div>
  );
}
