/** Watching one of the simulated fights on the board. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button.jsx";
import { FieldInput } from "../../kit/FieldInput.jsx";
import { openDialog } from "../../state/dialogs.js";
import { request } from "../../state/request.js";
import { scene } from "../../state/view.js";
import { loadDialog, replayBar } from "./state.js";

/** @import { Figures, Setup } from "./state.js" */

const TURN_MILLISECONDS = 1100;

const place = signal({ number: 0, atStart: true, atEnd: false });
let replayed = "";

/** @param {{setup: Setup, figures: Figures, close: () => void}} props */
export function ReplayChoice({ setup: { position, terms }, figures, close }) {
  const [typed, setTyped] = useState(/** @type {unknown} */ ("1"));
  const [problem, setProblem] = useState(/** @type {string | undefined} */ (undefined));

  /** @param {unknown} number */
  async function watch(number) {
    const asked = { position, terms: { ...terms, fights: figures.fights }, number };
    const { result, error } = await request("replay.watch", asked, { quiet: true });
    if (error) return setProblem(error.problem ?? error.message);
    place.value = result;
    replayed = scene.peek()?.id ?? "";
    replayBar.value = ReplayBar;
    close();
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    watch(typed);
  }

  /** @type {import("../../engine/protocol.js").Field} */
  const field = {
    name: "number",
    type: "whole",
    label: "Fight number",
    hint: "",
    section: "",
    value: 1,
    low: 1,
  };
  return (
    <form class="fair-form" aria-label="Replay" onSubmit={submit}>
      <FieldInput field={field} value={typed} problem={problem} onChange={setTyped} />
      <Button type="submit" icon="play">
        Replay
      </Button>
      {figures.outcomes
        .filter(({ example }) => example !== null)
        .map(({ side, example }) => (
          <Button key={side} kind="quiet" icon="play" onClick={() => watch(example)}>
            {side ? `A win for ${side}` : "A draw"}
          </Button>
        ))}
    </form>
  );
}

/** @param {"forward" | "back"} way */
async function step(way) {
  const { result } = await request(`replay.${way}`);
  if (result) place.value = result;
}

function ReplayBar() {
  const [playing, setPlaying] = useState(true);
  const { number, atStart, atEnd } = place.value;
  const moving = playing && !atEnd;

  useEffect(() => {
    const timer = moving ? setTimeout(step, TURN_MILLISECONDS, "forward") : undefined;
    return () => clearTimeout(timer);
  }, [moving, place.value]);

  // Leaving it, or opening another encounter, ends the replay.
  const showing = scene.value?.id === replayed;
  useEffect(() => {
    if (!showing) replayBar.value = null;
  }, [showing]);

  /** @param {"forward" | "back"} way */
  const byHand = (way) => () => {
    setPlaying(false);
    step(way);
  };

  async function leave() {
    setPlaying(false);
    await request("replay.leave");
    openDialog(loadDialog, { resume: true });
  }

  return (
    <section class="banner" aria-label="Replay">
      <span>
        <b>Replay of fight {number}</b>
        {atEnd && ` · ${scene.value?.outcome ?? "A draw, at the round limit."}`}
      </span>
      <div class="row">
        <Button
          kind="quiet"
          icon="back"
          label="Previous turn"
          disabled={atStart}
          onClick={byHand("back")}
        />
        <Button
          kind="quiet"
          icon={moving ? "pause" : "play"}
          label={moving ? "Pause" : "Play"}
          disabled={atEnd}
          onClick={() => setPlaying(!moving)}
        />
        <Button
          kind="quiet"
          icon="next"
          label="Next turn"
          disabled={atEnd}
          onClick={byHand("forward")}
        />
        <Button onClick={leave}>End the replay</Button>
      </div>
    </section>
  );
}
