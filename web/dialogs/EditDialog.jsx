import { useId, useState } from "preact/hooks";
import { Button } from "../kit/Button.jsx";
import { Dialog } from "../kit/Dialog.jsx";
import { Fields } from "../kit/Fields.jsx";
import { Icon } from "../kit/Icon.jsx";
import { openEditor } from "../shell/entries.js";
import { Slot } from "../shell/Slot.jsx";
import { dialogs } from "../state/dialogs.js";
import { showError } from "../state/notices.js";
import { act } from "../state/request.js";
import { useDraft } from "./useDraft.js";
import { useResult } from "./useResult.js";
import "./dialogs.css";

/** @import { Form,  Reply } from "../engine/protocol.js" */

/**
 * A piece to edit (0 is the settings), or the kind of a new one and where it goes.
 * @typedef {{piece?: number, kind?: string, aboard?: number, at?: {x: number, y: number}}} Subject
 */

/** @param {{subject: Subject, close: () => void}} props */
export default function EditDialog({ subject, close }) {
  const { piece, kind, aboard } = subject;
  // A part's editor opens over this one, and may have changed the list of parts when it closes.
  /** @type {Form | undefined} */
  const form = useResult("forms.form", { piece, kind, aboard }, dialogs.value.length);
  return form ? <Editor form={form} subject={subject} close={close} /> : null;
}

/** @param {{form: Form, subject: Subject, close: () => void}} props */
function Editor({ form, subject: { aboard, at }, close }) {
  const { piece, kind, title, fields, parts } = form;
  const { values, changes, problems, note, change, blame } = useDraft(form, at);
  const [sending, setSending] = useState(false);
  const id = useId();

  /** @returns {Promise<Reply>} */
  async function send() {
    if (piece === null)
      return act({ action: "add", inputs: { kind, values, aboard } }, { quiet: true });
    if (Object.keys(changes).length === 0) return {};
    return act({ action: "edit", unit: piece, inputs: { values: changes } }, { quiet: true });
  }

  /** @param {boolean} thenEquip */
  async function save(thenEquip) {
    setSending(true);
    const { error, result } = await send();
    setSending(false);
    if (!error) {
      close();
      if (thenEquip) openEditor({ piece: result });
      return;
    }
    showError(error.message);
    if (!error.field) return;
    blame(error.field, error.problem ?? error.message);
    const element = /** @type {HTMLFormElement} */ (document.getElementById(id));
    /** @type {HTMLElement | null} */ (element.elements.namedItem(error.field))?.focus();
  }

  async function remove() {
    const { error } = await act({ action: "remove", inputs: { pieces: [piece] } });
    if (!error) close();
  }

  const footer = (
    <>
      {Boolean(piece) && (
        <Button kind="danger" icon="trash" onClick={remove}>
          Remove
        </Button>
      )}
      <p class="hint grow" aria-live="polite">
        {note}
      </p>
      {piece === null && parts.length > 0 && (
        <Button disabled={sending} onClick={() => save(true)}>
          Add and equip
        </Button>
      )}
      <Button kind="primary" type="submit" form={id} disabled={sending}>
        {piece === null ? "Add" : "Save"}
      </Button>
    </>
  );
  return (
    <Dialog title={title} wide={fields.length > 8} footer={footer}>
      {piece !== null && parts.length > 0 && (
        <div class="carried">
          {parts.map((part) => (
            <Parts key={part.kind} part={part} aboard={piece} />
          ))}
        </div>
      )}
      <form
        id={id}
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          save(false);
        }}
      >
        <Fields fields={fields} values={values} problems={problems} onChange={change} />
      </form>

      <Slot name="form" form={form} values={values} />
    </Dialog>
  );
}

/** @param {{part: Form["parts"][number], aboard: number}} props */
function Parts({ part: { kind, label, pieces }, aboard }) {
  return (
    <fieldset class="parts">
      <legend class="eyebrow">{label}</legend>
      {pieces.map(({ id, name }) => (
        <button key={id} type="button" class="button" onClick={() => openEditor({ piece: id })}>
          <span class="clip">{name}</span>
          <Icon name="edit" />
        </button>
      ))}
      <Button
        kind="quiet"
        icon="add"
        label={`Add ${label.toLowerCase()}`}
        onClick={() => openEditor({ kind, aboard })}
      >
        Add
      </Button>
    </fieldset>
  );
}
