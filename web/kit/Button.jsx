import { Icon } from "./Icon.jsx";

/**
 * @typedef {object} Looks
 * @property {"plain" | "primary" | "quiet" | "danger"} [kind]
 * @property {string} [icon]
 * @property {string} [label] The name of a button that shows only its icon.
 * @property {string} [class]
 */

/** @param {Looks & Omit<import("preact").ComponentProps<"button">, keyof Looks>} props */
export function Button({ kind = "plain", icon, label, class: more = "", children, ...rest }) {
  return (
    <button
      type="button"
      class={`button ${kind} ${children ? "" : "icon-only"} ${more}`}
      aria-label={label}
      title={label}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}
