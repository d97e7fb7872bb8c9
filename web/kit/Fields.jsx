import { FieldInput } from "./FieldInput.jsx";
import { grouped } from "./group.js";

/** @import { Field } from "../engine/protocol.js" */

/** @type {(one: Field, other: Field) => number} */
const switchesLast = (one, other) => Number(one.type === "flag") - Number(other.type === "flag");

/**
 * A form's inputs, under their sections. A field missing from `values` shows its own value.
 * @param {object} props
 * @param {Field[]} props.fields
 * @param {Record<string, unknown>} props.values
 * @param {Record<string, string>} [props.problems] By field.
 * @param {(name: string, value: unknown) => void} props.onChange
 */
export function Fields({ fields, values, problems = {}, onChange }) {
  return (
    <>
      {grouped(fields, (field) => field.section).map(([section, members]) => (
        <fieldset key={section} class="fields">
          {section && <legend class="eyebrow">{section}</legend>}
          {members.toSorted(switchesLast).map((field) => (
            <FieldInput
              key={field.name}
              field={field}
              value={field.name in values ? values[field.name] : field.value}
              problem={problems[field.name]}
              onChange={(value) => onChange(field.name, value)}
            />
          ))}
        </fieldset>
      ))}
    </>
  );
}

/**
 * The values that some fields start with.
 * @param {Field[]} fields
 * @returns {Record<string, unknown>}
 */
export function startingValues(fields) {
  return Object.fromEntries(fields.map((field) => [field.name, field.value]));
}
