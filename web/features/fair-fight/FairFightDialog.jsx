import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button.jsx";
import { Chart } from "../../kit/Chart.jsx";
import { Dialog } from "../../kit/Dialog.jsx";
import { Fields } from "../../kit/Fields.jsx";
import { request } from "../../state/request.js";
import { Losses, Outcomes } from "./Figures.jsx";
import { ReplayChoice } from "./Replay.jsx";
import { cancel, start } from "./simulation.js";
import { run, unseen } from "./state.js";
import "./fair-fight.css";

/** @import { Problem } from "../../engine/protocol.js" */
/** @import { Run } from "./state.js" */

/** @param {Record<string, unknown>} terms */
const prepare = (terms) => request("fair_fight.prepare", { terms }, { quiet: true });

/**
 * It sets to work as it opens, unless it has figures for this very position, or is to `resume`.
 * @param {{close: () => void, resume?: boolean}} props
 */
export default function FairFightDialog({ close, resume = false }) {
  const [objection, setObjection] = useState("");
  const [checked, setChecked] = useState(resume);

  async function begin() {
    const { result, error } = await prepare({});
    const earlier = run.peek();
    const same = JSON.stringify(result?.position) === JSON.stringify(earlier?.setup.position);
    if (error) setObjection(error.message);
    else if (!same || !(earlier?.running || earlier?.figures)) start(result);
    setChecked(true);
  }

  useEffect(() => {
    unseen.value = false;
    if (!resume) begin();
    return () => {
      unseen.value = Boolean(run.peek()?.running);
    };
  }, []);

  const shown = checked && !objection ? run.value : null;
  return (
    <Dialog title="Is this fight fair?" wide={!objection} footer={shown && <Progress {...shown} />}>
      {objection && <p role="alert">{objection}</p>}
      {shown && <Results {...shown} close={close} />}
    </Dialog>
  );
}

/** @param {Run & {close: () => void}} props */
function Results({ setup, figures, failure, close }) {
  return (
    <>
      <p class="hint">
        These are the autopilot's results, with it playing every side. People will play differently.
        A fight that is still open after {setup.terms.rounds} rounds counts as a draw.
      </p>
      {failure && (
        <p class="problem" role="alert">
          {failure}
        </p>
      )}
      {figures && (
        <div class="fair-figures">
          <div class="stack">
            <Outcomes outcomes={figures.outcomes} />
            <Chart chart={figures.rounds} />
          </div>
          <Losses losses={figures.losses} />
        </div>
      )}
      {figures && <ReplayChoice setup={setup} figures={figures} close={close} />}
      <Terms key={setup} setup={setup} />
    </>
  );
}

/** @param {Run} props */
function Progress({ setup: { terms }, figures, running }) {
  const played = figures?.fights ?? 0;
  const count = `${played.toLocaleString("en")} of ${terms.fights.toLocaleString("en")} fights`;
  const ending = played < terms.fights ? `Stopped after ${count}` : `Played ${count}`;
  return (
    <>
      <div class="grow fair-progress">
        {running && <span>{played ? count : "Starting"}</span>}
        <span role="status">{running ? "" : ending}</span>
        <span
          class="meter"
          role="progressbar"
          aria-label="Fights played"
          aria-valuemax={terms.fights}
          aria-valuenow={played}
          style={{ "--share": played / terms.fights }}
        />
      </div>
      {running && <Button onClick={cancel}>Cancel</Button>}
    </>
  );
}

/** @param {{setup: Run["setup"]}} props */
function Terms({ setup }) {
  const [values, setValues] = useState(/** @type {Record<string, unknown>} */ (setup.terms));
  const [problem, setProblem] = useState(/** @type {Problem | undefined} */ (undefined));

  /** @param {SubmitEvent} event */
  async function again(event) {
    event.preventDefault();
    const { result, error } = await prepare(values);
    setProblem(error);
    if (result) start(result);
  }

  return (
    <form class="fair-form" aria-label="Play again" onSubmit={again}>
      <Fields
        fields={setup.fields}
        values={values}
        problems={problem?.field ? { [problem.field]: problem.problem ?? "" } : {}}
        onChange={(name, value) => setValues({ ...values, [name]: value })}
      />
      <Button type="submit" icon="dice">
        Play again
      </Button>
      {problem && !problem.field && (
        <p class="problem" role="alert">
          {problem.message}
        </p>
      )}
    </form>
  );
}
