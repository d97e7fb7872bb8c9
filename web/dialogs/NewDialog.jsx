import { useState } from "preact/hooks";
import { Button } from "../kit/Button.jsx";
import { Dialog } from "../kit/Dialog.jsx";
import { FieldInput } from "../kit/FieldInput.jsx";
import { request } from "../state/request.js";

import { useResult } from "./useResult.js";
import "./dialogs.css";

/** @type {import("../engine/protocol.js").Field} */
const NAME = {
  name: "name",
  type: "text",
  label: "Name",
  hint: "Optional.",
  section: "",
  value: "",
};

/** @param {{close: () => void}} props */
export default function NewDialog({ close }) {
  /** @type {{id: string, title: string, summary: string}[] | undefined} */
  const rulesets = useResult("fights.rulesets");

  const [name, setName] = useState("");
  if (!rulesets) return null;

  /** @type {(op: string, args: Record<string, unknown>) => Promise<void>} */
  async function open(op, args) {
    const { error } = await request(op, args);
    if (!error) close();
  }

  return (
    <Dialog title="New encounter">
      <FieldInput field={NAME} value={name} onChange={(text) => setName(String(text))} />
      <fieldset class="rulesets">
        <legend class="eyebrow">Choose the rules</legend>
        {rulesets.map(({ id, title, summary }) => (
          <div key={id}>
            <button
              type="button"
              class="tile grow"
              onClick={() =>
                open("fights.new", { ruleset: id, name: name.trim() || `${title} encounter` })
              }
            >
              <b>{title}</b> <span class="hint">{summary}</span>
            </button>
            <Button
              kind="quiet"
              icon="play"
              label={`Sample of ${title}`}
              onClick={() => open("fights.example", { ruleset: id })}
            >
              Sample
            </Button>
          </div>
        ))}
      </fieldset>
    </Dialog>
  );
}
