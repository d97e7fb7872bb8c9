import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Marks } from "../../board/Marks.jsx";
import { Button } from "../../kit/Button.jsx";
import { canAct } from "../../play/offers.js";
import { showError } from "../../state/notices.js";
import { scene } from "../../state/view.js";
import { asked, ICON, suggestion } from "./state.js";

const turn = computed(() => `${scene.value?.id} ${scene.value?.round} ${scene.value?.active}`);
const someoneActs = computed(() => canAct.value && scene.value?.active != null);

/** The card opens by itself on the turn of a unit that has been given to the autopilot. */
const open = computed(() => {
  const handedOver = Boolean(scene.value?.autopilot && !scene.value.outcome);
  return someoneActs.value && (asked.value.turn === turn.value ? asked.value.open : handedOver);
});

/** @param {boolean} wanted */
function setOpen(wanted) {
  asked.value = { turn: turn.peek(), open: wanted };
}

function SuggestButton() {
  return (
    <Button
      icon={ICON}
      label="Suggest a turn"
      aria-pressed={open.value}
      disabled={!someoneActs.value}
      onClick={() => setOpen(!open.peek())}
    />
  );
}

const card = signal(/** @type {typeof import("./SuggestionCard.jsx") | null} */ (null));

async function fetchCard() {
  card.value = await import("./SuggestionCard.jsx").catch(() => null);
  if (!card.value) showError("The autopilot could not be fetched. Try again online.");
}

function Card() {
  useEffect(() => void (open.value && fetchCard()), [open.value]);
  const SuggestionCard = open.value && card.value?.default;
  return SuggestionCard ? <SuggestionCard close={() => setOpen(false)} /> : null;
}

function SuggestedMarks() {
  return suggestion.value && <Marks marks={suggestion.value.marks} />;
}

/** @type {import("../registry.js").Feature} */
export default {
  entries: () => [
    {
      label: "Autopilot",
      icon: ICON,
      place: "menu",
      order: 120,
      disabled: !canAct.value,
      dialog: () => import("./AutopilotDialog.jsx"),
    },
  ],
  slots: { turn: SuggestButton, boardCard: Card, boardOverlay: SuggestedMarks },
};
