import { h } from "preact";
import { features } from "../features/registry.js";

/** @import { SlotProps } from "../features/registry.js" */

/**
 * Whatever the features draw in one place.
 * @template {keyof SlotProps} Name
 * @param {{name: Name} & SlotProps[Name]} props
 */
export function Slot({ name, ...props }) {
  return (
    <>
      {features.map((feature) => {
        const Part = /** @type {import("preact").ComponentType<any>} */ (feature.slots?.[name]);
        return Part && h(Part, props);
      })}
    </>
  );
}
