import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../kit/Button.jsx";
import { request } from "../state/request.js";
import { playable, question } from "../state/view.js";

/** @import { Question } from "../engine/protocol.js" */

const LARGEST_PAD = 20;
const touchScreen = matchMedia("(pointer: coarse)");

/** @param {Record<string, string>} given */
const answer = (given) => request("play.answer", { answer: given });

/** What the rules need to know before they can go on: a choice, or the faces of real dice. */
export function QuestionCard() {
  const asked = question.value;
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // On a touch screen the keyboard would cover the pad.
    const box = touchScreen.matches ? null : card.current?.querySelector("input");
    (box ?? card.current)?.focus();
  }, [asked, playable.value]);
  if (!asked || !playable.value) return null;
  return (
    <section
      ref={card}
      class="card question-card"
      aria-label="Question"
      aria-describedby="prompt"
      tabIndex={-1}
    >
      <div class="card-head">
        <h2 id="prompt" class="grow">
          {asked.prompt}
        </h2>
        <Button
          kind="quiet"
          icon="close"
          label="Take it back"
          onClick={() => request("play.undo")}
        />
      </div>
      {asked.type === "dice" ? (
        <DiceQuestion asked={asked} />
      ) : (
        <div class="row">
          {asked.choices.map(({ value, label }) => (
            <Button key={value} class="choice" onClick={() => answer({ choice: value })}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}

/** @param {{asked: Extract<Question, {type: "dice"}>}} props */
function DiceQuestion({ asked }) {
  const { count, sides, sumAllowed } = asked;
  const [draft, setDraft] = useState({ asked, faces: "" });
  const faces = draft.asked === asked ? draft.faces : "";
  const dice = `${count > 1 ? count : ""}d${sides}`;
  const wanted = count === 1 ? "The face" : sumAllowed ? "Each face, or the sum" : "Each face";

  /** @param {number} face */
  function press(face) {
    const all = [...faces.split(/[\s,]+/).filter(Boolean), face];
    if (all.length >= count) answer({ faces: all.slice(-count).join(" ") });
    else setDraft({ asked, faces: `${all.join(" ")} ` });
  }

  return (
    <>
      {sides <= LARGEST_PAD && (
        <div class="face-pad">
          {Array.from({ length: sides }, (_, index) => (
            <Button key={index} onClick={() => press(index + 1)}>
              {index + 1}
            </Button>
          ))}
        </div>
      )}
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          answer({ faces });
        }}
      >
        <b class="asked-dice">{dice}</b>
        <input
          class="grow"
          type="text"
          aria-label={`Faces of ${dice}`}
          aria-describedby="prompt"
          autocomplete="off"
          inputMode={count === 1 ? "numeric" : "text"}
          placeholder={wanted}
          value={faces}
          onInput={(event) => setDraft({ asked, faces: event.currentTarget.value })}
        />
        <Button kind="primary" type="submit" disabled={!faces.trim()}>
          Enter
        </Button>
      </form>
      <div class="row">
        <Button kind="quiet" icon="dice" onClick={() => answer({ auto: "one" })}>
          Roll for me
        </Button>
        <Button kind="quiet" onClick={() => answer({ auto: "rest" })}>
          Roll all the rest
        </Button>
      </div>
    </>
  );
}
