import { ICONS } from "./icons.js";

/**
 * A decoration beside text.
 * @param {{name: string}} props A name from `icons.js`, or path data of your own on its grid.
 */
export function Icon({ name }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={iconPath(name)} />
    </svg>
  );
}

/** @param {string} name */
export function iconPath(name) {
  return name.startsWith("M") ? name : (ICONS[name] ?? ICONS.note);
}
