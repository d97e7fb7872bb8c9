import { scene } from "../../state/view.js";
import { sectionsFor } from "./manual.js";
import { Folded } from "./Prose.jsx";

/** @param {{fields: import("../../engine/protocol.js").Field[]}} props */
export default function SwitchHelp({ fields }) {
  const ruleset = scene.value?.ruleset;
  const sections = new Set(fields.flatMap(({ name }) => sectionsFor(`switch:${name}`, ruleset)));
  if (sections.size === 0) return null;
  return (
    <section class="switch-help" aria-label="What the switches mean">
      <h3 class="eyebrow">What the switches mean</h3>
      <Folded sections={[...sections]} />
    </section>
  );
}
