import { Button } from "../../kit/Button.jsx";
import { Dialog } from "../../kit/Dialog.jsx";
import { scene } from "../../state/view.js";
import { sectionsFor } from "./manual.js";
import { Folded, openManual, Prose } from "./Prose.jsx";

/** @param {{offer: import("../../engine/protocol.js").Offer, close: () => void}} props */
export default function ActionDialog({ offer, close }) {
  const sections = sectionsFor(`action:${offer.action}`, scene.value?.ruleset);
  // A shared table may come earlier on the page than the action's own section.
  const first = sections.find(({ title }) => title === offer.label) ?? sections[0];
  const readOn = async () => {
    close();
    await openManual({ page: first?.page ?? "", anchor: first?.id });
  };
  return (
    <Dialog
      title={offer.label}
      footer={
        <Button icon="book" onClick={readOn}>
          Rules reference
        </Button>
      }
    >
      {offer.cost && <p class="eyebrow">{offer.cost}</p>}
      {first ? <Prose section={first} /> : <p>This rule set does not explain that action.</p>}
      {sections.length > 1 && <Folded sections={sections.filter((other) => other !== first)} />}
    </Dialog>
  );
}
