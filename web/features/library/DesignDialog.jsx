import { useEffect, useId, useLayoutEffect, useState } from "preact/hooks";
import { useDraft } from "../../dialogs/useDraft.js";
import { Button } from "../../kit/Button.jsx";
import { Dialog } from "../../kit/Dialog.jsx";
import { FieldInput } from "../../kit/FieldInput.jsx";
import { Fields } from "../../kit/Fields.jsx";
import { clearError, showError, toast } from "../../state/notices.js";
import { request } from "../../state/request.js";
import { keep } from "./shelf.js";

/** @import { Command, Field, Form } from "../../engine/protocol.js" */
/** @import { Card, NewEntry } from "./shelf.js" */

/**
 * A design as revised so far, with the form of one of its pieces.
 * @typedef {object} Bench
 * @property {NewEntry} entry
 * @property {{id: number, label: string, name: string}[]} pieces The unit comes first.
 * @property {Form} form
 * @property {number} [turn] Counts the revisions, so that each gets a fresh form.
 */

/** @type {Field} */
const SUMMARY = {
  name: "summary",
  type: "text",
  label: "Description",
  hint: "",
  section: "",
  value: "",
};

/**
 * Edit a vehicle of the library, away from the board. Nothing is stored until it is saved.
 * @param {{card: Card, close: () => void}} props
 */
export default function DesignDialog({ card, close }) {
  const [bench, setBench] = useState(/** @type {Bench | null} */ (null));
  const [summary, setSummary] = useState(card.summary);
  const [saving, setSaving] = useState(false);
  const formId = useId();
  useEffect(() => {
    request("library.revise", { entry: card.entry }).then(({ result }) => setBench(result ?? null));
  }, [card]);
  if (!bench) return null;

  /** @type {Revise} */
  async function revise(commands, show) {
    const reply = await request(
      "library.revise",
      { entry: bench?.entry, commands, summary, show },
      { quiet: true },
    );
    if (reply.error) showError(reply.error.message);
    else clearError();
    // Drawn again even after a refusal, which puts "Part to edit" back.
    setBench(
      bench && { ...bench, ...(reply.result && { ...reply.result, turn: (bench.turn ?? 0) + 1 }) },
    );
    return reply.result;
  }

  /** @param {Command[]} commands @param {boolean} asCopy */
  async function save(commands, asCopy) {
    setSaving(true);
    const revised = await revise(commands);
    const kept =
      revised &&
      (await keep([{ ...revised.entry, id: card.own && !asCopy ? card.entry.id : undefined }]));
    setSaving(false);
    if (!kept) return;
    close();
    toast(`${revised.pieces[0]?.name} is in your library.`);
  }

  const footer = (
    <>
      {card.own && (
        <Button type="submit" form={formId} value="copy" disabled={saving}>
          Save as a copy
        </Button>
      )}
      <Button kind="primary" type="submit" form={formId} disabled={saving}>
        {card.own ? "Save" : "Keep as my own"}
      </Button>
    </>
  );
  return (
    <Dialog title={card.own ? card.name : `A copy of ${card.name}`} wide footer={footer}>
      <FieldInput field={SUMMARY} value={summary} onChange={(text) => setSummary(String(text))} />
      <PieceForm key={bench.turn} id={formId} bench={bench} revise={revise} save={save} />
    </Dialog>
  );
}

/** @typedef {(commands: Command[], show?: number | null) => Promise<Bench | undefined>} Revise */

/**
 * What is typed here is applied before another piece is shown, added or saved.
 * @param {{id: string, bench: Bench, revise: Revise, save: (commands: Command[], asCopy: boolean) => void}} props
 */
function PieceForm({ id, bench: { pieces, form, turn }, revise, save }) {
  // This form has taken the place of the one that had the focus.
  useLayoutEffect(() => {
    if (turn) document.getElementById(id)?.querySelector("select")?.focus();
  }, [id, turn]);
  const { values, changes, problems, note, change } = useDraft(form);
  const edits = [{ action: "edit", unit: form.piece, inputs: { values: changes } }];
  const choices = pieces.map(({ id, label, name }) => ({ value: id, label: `${label}: ${name}` }));
  /** @param {string} kind */
  const add = (kind) =>
    revise([...edits, { action: "add", inputs: { kind, values: {}, aboard: form.piece } }]);
  return (
    <form
      id={id}
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        save(edits, event.submitter?.getAttribute("value") === "copy");
      }}
    >
      {/* Enter presses the first submit button, which must not be the one that makes a copy. */}
      <button type="submit" hidden />
      <div class="row library-parts">
        <FieldInput
          field={{ ...SUMMARY, name: "piece", type: "choice", label: "Part to edit", choices }}
          value={form.piece}
          onChange={(piece) => revise(edits, Number(piece))}
        />
        {form.parts.map(({ kind, label }) => (
          <Button
            key={kind}
            icon="add"
            label={`Add ${label.toLowerCase()}`}
            onClick={() => add(kind)}
          >
            {label}
          </Button>
        ))}
        {form.piece !== pieces[0]?.id && (
          <Button
            kind="danger"
            icon="trash"
            onClick={() => revise([{ action: "remove", inputs: { pieces: [form.piece] } }])}
          >
            Remove
          </Button>
        )}
      </div>
      <Fields fields={form.fields} values={values} problems={problems} onChange={change} />
      {note && <p class="hint">{note}</p>}
    </form>
  );
}
