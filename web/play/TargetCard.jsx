import { centreOf } from "../board/camera.js";
import { Button } from "../kit/Button.jsx";
import { Emblem } from "../kit/Emblem.jsx";
import { OptionButton } from "../panels/Options.jsx";
import { tokens } from "../state/view.js";
import { aimed, cornerFor, planAt } from "./aim.js";
import { drafts, select } from "./offers.js";
import { targeted } from "./tools.js";

/**
 * Shots before rams and the like, which need no roll; what is refused comes last.
 * @param {import("../engine/protocol.js").Option} option
 */
const rank = ({ refusal, success }) => (refusal ? 2 : success ? 0 : 1);

/** All that the selected unit can aim at the one that was tapped. */
export function TargetCard() {
  const id = targeted.value;
  if (id === null) return null;
  const token = tokens.value.get(id);

  const { name = "", side = "" } = token ?? {};
  const close = () => {
    targeted.value = null;
  };
  const choices = drafts.value
    .flatMap((draft) => draft.offer.options.map((option) => ({ draft, option })))
    .filter(({ option }) => option.target === id)
    .sort((one, other) => rank(one.option) - rank(other.option));
  return (
    <section class="card target-card" aria-label="Target">
      <div class="card-head">
        <Emblem side={side} />
        <h2 class="grow clip">{name}</h2>
        {token && aimed.value && (
          <Button
            kind="quiet"
            onClick={() => {
              close();
              planAt(cornerFor(centreOf(token)), true);
            }}
          >
            Go there
          </Button>
        )}
        <Button kind="quiet" onClick={() => select(id)}>
          Select
        </Button>
        <Button kind="quiet" icon="close" label="Close" onClick={close} />
      </div>
      <div class="options">
        {choices.map(({ draft, option }, index) => (
          <OptionButton
            key={index}
            draft={draft}
            option={option}
            titled
            caption={[draft.offer.label, option.row, option.label]
              .filter((part) => part && part !== name)
              .join(": ")}
          />
        ))}
      </div>
    </section>
  );
}
