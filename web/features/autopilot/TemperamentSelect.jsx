import { useId } from "preact/hooks";
import { request } from "../../state/request.js";

/**
 * Gives some units to the autopilot, or takes them back.
 * @param {object} props
 * @param {import("preact").ComponentChildren} props.label
 * @param {number[]} props.units
 * @param {string | null} props.value Null if they differ.
 * @param {{value: string, label: string}[]} props.choices
 */
export function TemperamentSelect({ label, units, value, choices }) {
  const id = useId();
  return (
    <div class="temperament">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value ?? ""}
        onChange={({ currentTarget }) =>
          request("autopilot.assign", { units, temperament: currentTarget.value })
        }
      >
        {value === null && (
          <option value="" disabled>
            Mixed
          </option>
        )}
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}
