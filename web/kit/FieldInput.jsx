import { useId } from "preact/hooks";
import { scene } from "../state/view.js";
import { grouped } from "./group.js";
import { Silhouette } from "./Silhouette.jsx";

/** @import { Field } from "../engine/protocol.js" */

const NARROW_LETTERS = 18;

/**
 * Whether what a field holds would be cut off in one column of a form.
 * @param {Field} field
 */
const isWordy = ({ value, choices }) =>
  (choices?.map((choice) => choice.label) ?? [String(value)]).some(
    (text) => text.length > NARROW_LETTERS,
  );

/**
 * One labelled input. Text goes to `onChange` as it was typed, for Python to read.
 * @param {object} props
 * @param {Field} props.field
 * @param {unknown} props.value
 * @param {string | undefined} [props.problem]
 * @param {(value: unknown) => void} props.onChange
 */
export function FieldInput({ field, value, problem, onChange }) {
  const id = useId();
  const remark = problem ? problem.charAt(0).toUpperCase() + problem.slice(1) : field.hint;
  const shared = {
    id,
    name: field.name,
    "aria-invalid": Boolean(problem),
    "aria-describedby": remark ? `${id}-remark` : undefined,
  };
  return (
    <div class={`field field-${field.type} ${isWordy(field) ? "wordy" : ""}`}>
      <label for={id}>{field.label}</label>
      {field.type === "flag" ? (
        <input
          {...shared}
          type="checkbox"
          checked={Boolean(value)}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      ) : field.type === "choice" ? (
        <div class="with-picture">
          {field.name === "shape" && <Silhouette shape={String(value)} />}
          <Choices field={field} value={value} onChange={onChange} shared={shared} />
        </div>
      ) : (
        <div class="with-unit">
          <input
            {...shared}
            type="text"
            autocomplete="off"
            list={field.name === "side" ? `${id}-sides` : undefined}
            spellcheck={false}
            autocapitalize={field.type === "text" ? "words" : "off"}
            // A phone's number pad has no minus sign.
            inputMode={field.type === "whole" && (field.low ?? -1) >= 0 ? "numeric" : "text"}
            placeholder={field.optional ? "–" : undefined}
            value={Array.isArray(value) ? value.join(", ") : String(value ?? "")}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
          {field.unit && <span>{field.unit}</span>}
          {field.name === "side" && (
            <datalist id={`${id}-sides`}>
              {scene.peek()?.sides.map((side) => (
                <option key={side} value={side} />
              ))}
            </datalist>
          )}
        </div>
      )}
      {remark && (
        <p id={`${id}-remark`} class={problem ? "problem" : "hint"}>
          {remark}
        </p>
      )}
    </div>
  );
}

/** @param {{field: Field, value: unknown, onChange: (value: unknown) => void, shared: object}} props */
function Choices({ field, value, onChange, shared }) {
  /** @type {NonNullable<Field["choices"]>} */
  const choices = [
    ...(field.optional ? [{ value: null, label: "None" }] : []),
    ...(field.choices ?? []),
  ];
  /** @param {typeof choices} some */
  const options = (some) =>
    some.map((choice) => (
      <option key={choice.value} value={String(choice.value)}>
        {choice.label}
      </option>
    ));
  const sides = grouped(choices, (choice) => choice.side ?? "");
  const mixed = sides.filter(([side]) => side).length > 1;
  return (
    <select
      {...shared}
      value={String(value)}
      onChange={({ currentTarget: list }) =>
        onChange(choices.find((choice) => String(choice.value) === list.value)?.value)
      }
    >
      {mixed
        ? sides.map(([side, members]) =>
            side ? (
              <optgroup key={side} label={side}>
                {options(members)}
              </optgroup>
            ) : (
              options(members)
            ),
          )
        : options(choices)}
    </select>
  );
}
