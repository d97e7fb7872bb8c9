import { sectionsFor } from "./manual.js";
import { Folded } from "./Prose.jsx";

/** @param {{rule: string}} props */
export default function RuleHelp({ rule }) {
  const sections = sectionsFor(`rule:${rule}`);
  if (sections.length === 0) return null;
  return (
    <section class="switch-help" aria-label="How it works">
      <h3 class="eyebrow">How it works</h3>
      <Folded sections={sections} />
    </section>
  );
}
