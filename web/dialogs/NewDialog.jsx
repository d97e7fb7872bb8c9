import { useState } from "preact/hooks";
import { Button } from "../kit/Button.jsx";
import { Dialog } from "../kit/Dialog.jsx";
import { FieldInput } from "../kit/FieldInput.jsx";
import { request } from "../state/request.js";
import { scene } from "../state/view.js";
import { useResult } from "./useResult.js";
import "./dialogs.css";

/** @type {import("../engine/protocol.js").Field} */
const NAME = { name: "name", type: "text", label: "Name", hint: "", section: "", value: "" };

/** @param {{close: () => void}} props */
export default function NewDialog({ close }) {
  /** @type {{id: string, title: string, summary: string}[] | undefined} */
  const rulesets = useResult("fights.rulesets");
  const [ruleset, setRuleset] = useState(scene.peek()?.ruleset);
  const [name, setName] = useState("New encounter");
  if (!rulesets) return null;

  /** @type {(op: string, args: Record<string, unknown>) => Promise<void>} */
  async function open(op, args) {
    const { error } = await request(op, args);
    if (!error) close();
  }

  const footer = (
    <>
      <Button onClick={() => open("fights.example", { ruleset })}>Open the sample fight</Button>
      <Button kind="primary" type="submit" form="new-encounter">
        Start empty
      </Button>
    </>
  );
  return (
    <Dialog title="New encounter" footer={footer}>
      <form
        id="new-encounter"
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          open("fights.new", { ruleset, name });
        }}
      >
        <fieldset class="rulesets">
          <legend class="eyebrow">Rules</legend>
          {rulesets.map(({ id, title, summary }) => (
            <label key={id} class="tile">
              <input
                type="radio"
                name="ruleset"
                checked={id === ruleset}
                onChange={() => setRuleset(id)}
              />
              <b>{title}</b> <span class="hint">{summary}</span>
            </label>
          ))}
        </fieldset>
        <FieldInput field={NAME} value={name} onChange={(text) => setName(String(text))} />
      </form>
    </Dialog>
  );
}
