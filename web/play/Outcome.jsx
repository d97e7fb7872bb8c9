import { useEffect, useState } from "preact/hooks";
import { Button } from "../kit/Button.jsx";
import { Icon } from "../kit/Icon.jsx";
import { Line } from "../panels/Log.jsx";
import { Slot } from "../shell/Slot.jsx";
import { log, scene } from "../state/view.js";

const MOST_UPSHOTS = 2;

/** The winner's banner. The GM may put it away and play on. */
export function Outcome() {
  const [dismissed, setDismissed] = useState("");
  const { id, outcome } = scene.value ?? {};
  const key = `${id} ${outcome}`;
  if (!outcome || dismissed === key) return null;
  return (
    <section class="card outcome" aria-label="Outcome">
      <Icon name="flag" />
      <h2>{outcome}</h2>
      <div class="row">
        <Slot name="outcome" />
        <Button onClick={() => setDismissed(key)}>Play on</Button>
      </div>
    </section>
  );
}

/** Where the screen has no room for the log, what has just happened shows on the board. */
export function LatestNews() {
  const { news } = log.value;
  const [passed, setPassed] = useState(/** @type {unknown} */ (null));
  useEffect(() => {
    // It covers part of the board, so it gives way at the next touch.
    const pass = () => setPassed(log.peek().news);
    addEventListener("pointerdown", pass, { capture: true });
    return () => removeEventListener("pointerdown", pass, { capture: true });
  }, []);
  const harm = news.filter((line) => line.tone === "bad");
  const upshot = (harm.length > 0 ? harm : news).slice(-MOST_UPSHOTS);
  const firstRoll = news.find((line) => line.dice.length > 0);
  const shown = news.filter((line) => line === firstRoll || upshot.includes(line));
  // A plain move has been seen on the board already.
  const notable = news.some((line) => line.dice.length > 0 || line.tone !== "plain");
  const rest = news.filter((line) => !shown.includes(line));
  return (
    <div class="latest-news" aria-live="polite">
      {shown.length > 0 && passed !== news && (
        <div key={shown[0].key} class={notable ? "card" : "unseen"}>
          {shown.map((line) => (
            <Line key={line.key} line={line} />
          ))}
          {rest.length > 0 && <p class="hint">{rest.length} more in the log</p>}
          <p class="unseen">{rest.map((line) => line.text).join(" ")}</p>
        </div>
      )}
    </div>
  );
}
