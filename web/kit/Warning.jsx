import { Icon } from "./Icon.jsx";

/** @param {{text: string}} props */
export function Warning({ text }) {
  return (
    <span class="warning">
      <Icon name="warning" />
      <span>{text}</span>
    </span>
  );
}
