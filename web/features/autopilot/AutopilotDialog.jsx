import { useResult } from "../../dialogs/useResult.js";
import { Button } from "../../kit/Button.jsx";
import { Dialog } from "../../kit/Dialog.jsx";
import { Emblem } from "../../kit/Emblem.jsx";
import { scene } from "../../state/view.js";
import { playsUnasked } from "./state.js";
import { TemperamentSelect } from "./TemperamentSelect.jsx";
import "./autopilot.css";

/** @typedef {{side: string, units: {id: number, name: string, temperament: string}[]}} Side */
/** @typedef {{value: string, label: string}[]} Choices */

/** @param {{close: () => void}} props */
export default function AutopilotDialog({ close }) {
  /** @type {{sides: Side[], choices: Choices} | undefined} */
  const roster = useResult("autopilot.roster", {}, scene.value);
  const done = (
    <Button kind="primary" onClick={close}>
      Done
    </Button>
  );
  return (
    <Dialog title="Autopilot" footer={done}>
      <p class="hint">
        <b>Attack</b> goes for the best shot. <b>Cautious</b> keeps out of enemy arcs and takes few
        risks. <b>Ram</b> charges whatever it costs. <b>Flee</b> runs for a finish zone or the edge.
      </p>
      {roster?.sides.length === 0 && <p>There is nobody to fly yet. Add a vehicle first.</p>}
      {roster?.sides.map((side) => (
        <SideChoices key={side.side} {...side} choices={roster.choices} />
      ))}
      <button
        type="button"
        role="switch"
        class="list-row"
        aria-checked={playsUnasked.value}
        onClick={() => {
          playsUnasked.value = !playsUnasked.value;
        }}
      >
        <span class="grow">Play their turns without asking</span>
        <span class="switch" />
      </button>
    </Dialog>
  );
}

/** @param {Side & {choices: Choices}} props */
function SideChoices({ side, units, choices }) {
  const shared = units.every((unit) => unit.temperament === units[0].temperament);
  return (
    <div class="side-choices">
      <TemperamentSelect
        label={
          <>
            <Emblem side={side} /> All of {side || "the bystanders"}
          </>
        }
        units={units.map((unit) => unit.id)}
        value={shared ? units[0].temperament : null}
        choices={choices}
      />
      {units.map(({ id, name, temperament }) => (
        <TemperamentSelect
          key={id}
          label={name}
          units={[id]}
          value={temperament}
          choices={choices}
        />
      ))}
    </div>
  );
}
