import { Icon } from "../kit/Icon.jsx";

/** @param {{badges: import("../engine/protocol.js").Badge[]}} props */
export function Badges({ badges }) {
  if (badges.length === 0) return null;
  return (
    <span class="chips">
      {badges.map(({ icon, text, tone }) => (
        <span key={text} class={`chip tone-${tone}`}>
          <Icon name={icon} />
          {text}
        </span>
      ))}
    </span>
  );
}
