import { signal } from "@preact/signals";
import { h } from "preact";
import { useEffect } from "preact/hooks";
import { showError } from "../state/notices.js";

/**
 * A component whose code is fetched when it is first drawn.
 * @template {object} Props
 * @param {() => Promise<{default: import("preact").ComponentType<Props>}>} load
 */
export function lazy(load) {
  const loaded = signal(/** @type {import("preact").ComponentType<Props> | null} */ (null));
  const fetchIt = async () => {
    const module = await load().catch(() => null);
    if (module) loaded.value = module.default;
    else showError("That part of the page could not be fetched. Try again online.");
  };
  return (/** @type {Props} */ props) => {
    useEffect(() => void fetchIt(), []);
    return loaded.value && h(loaded.value, props);
  };
}
