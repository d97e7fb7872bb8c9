import { useMemo, useState } from "preact/hooks";
import { startingValues } from "../kit/Fields.jsx";
import { request } from "../state/request.js";

/** @import { Form, FormCheck } from "../engine/protocol.js" */

/**
 * What has been typed into a form, and what Python makes of it so far.
 * @param {Form} form
 * @param {Record<string, unknown>} [preset]
 */
export function useDraft(form, preset) {
  const [changes, setChanges] = useState(preset ?? {});
  const [verdict, setVerdict] = useState({ problems: {}, note: "" });
  const typedAt = useMemo(() => ({ clock: 0, fields: new Map() }), []);
  const values = { ...startingValues(form.fields), ...changes };

  /** @type {(name: string, value: unknown) => Promise<void>} */
  async function change(name, value) {
    const now = ++typedAt.clock;
    typedAt.fields.set(name, now);
    setChanges((earlier) => ({ ...earlier, [name]: value }));
    const asked = { kind: form.kind, values: { ...values, [name]: value }, changed: name };
    /** @type {FormCheck | undefined} */
    const check = (await request("forms.check", asked)).result;
    if (!check) return;
    // What has been typed since is newer than what follows from this.
    const follows = Object.entries(check.follows).filter(
      ([other]) => (typedAt.fields.get(other) ?? 0) < now,
    );
    setChanges((earlier) => ({ ...earlier, ...Object.fromEntries(follows) }));
    setVerdict(check);
  }

  /** @type {(field: string, problem: string) => void} */
  const blame = (field, problem) =>
    setVerdict({ ...verdict, problems: { ...verdict.problems, [field]: problem } });

  return { values, changes, ...verdict, change, blame };
}
