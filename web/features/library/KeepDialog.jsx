import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/Button.jsx";
import { Dialog } from "../../kit/Dialog.jsx";
import { FieldInput } from "../../kit/FieldInput.jsx";
import { toast } from "../../state/notices.js";
import { request } from "../../state/request.js";
import { panel, scene, tokens } from "../../state/view.js";
import { keep, useCards } from "./shelf.js";
import { Portrait } from "./VehicleCard.jsx";

/** @import { Field } from "../../engine/protocol.js" */
/** @import { Card } from "./shelf.js" */

const BARE = { hint: "", section: "", value: "" };
/** @type {Field} */
const NAME = { ...BARE, name: "name", type: "text", label: "Keep it as" };

/**
 * Put a unit from the board in the library as it is now, with its crew and its damage.
 * @param {{close: () => void}} props
 */
export default function KeepDialog({ close }) {
  const units = [...tokens.value.values()].filter(({ layer }) => layer === "unit");
  const selected = panel.peek()?.aboard?.id ?? panel.peek()?.id;
  const [unit, setUnit] = useState(units.find(({ id }) => id === selected) ?? units.at(0));
  const [name, setName] = useState(unit?.name ?? "");
  const [now, setNow] = useState(/** @type {Card | null} */ (null));
  const [problem, setProblem] = useState("");
  const cards = useCards(scene.value?.ruleset ?? "");
  const own = cards?.filter((card) => card.own && !card.problem) ?? [];
  // It may have been numbered when it was added.
  const kept = called(own, name) ?? called(own, name.trim().replace(/ \d+$/, ""));

  useEffect(() => {
    request("library.portrait", { unit: unit?.id }).then(({ result }) => setNow(result ?? null));
  }, [unit]);

  /** @param {Card} [replaced] */
  async function save(replaced) {
    const named = { name: replaced?.name ?? unused(own, name), summary: replaced?.summary ?? "" };
    const reply = await request("library.keep", { unit: unit?.id, ...named }, { quiet: true });
    setProblem(reply.error?.problem ?? reply.error?.message ?? "");
    if (reply.error || !(await keep([{ ...reply.result, id: replaced?.entry.id }]))) return;
    close();
    toast(`${named.name} is ${replaced ? "up to date " : ""}in your library.`);
  }

  const footer = kept ? (
    <>
      <Button onClick={() => save()}>Keep both</Button>
      <Button kind="primary" onClick={() => save(kept)}>
        Update {kept.name}
      </Button>
    </>
  ) : (
    <Button kind="primary" disabled={!cards} onClick={() => save()}>
      Keep
    </Button>
  );
  const choices = units.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Dialog title="Keep a vehicle" footer={footer}>
      <p class="hint">It goes into your library as it is now, with its crew, gear and damage.</p>
      <div class="library-pair">
        <FieldInput
          field={{ ...BARE, name: "unit", type: "choice", label: "On the board", choices }}
          value={unit?.id}
          onChange={(id) => {
            const chosen = units.find((other) => other.id === id);
            setUnit(chosen);
            setName(chosen?.name ?? "");
          }}
        />
        <FieldInput
          field={NAME}
          value={name}
          problem={problem}
          onChange={(text) => setName(String(text))}
        />
      </div>
      {now && <Shown title="Now" card={now} />}
      {kept && <Shown title="Already in your library" card={kept} />}
    </Dialog>
  );
}

/** @param {{title: string, card: Card}} props */
function Shown({ title, card }) {
  return (
    <section class="library-shelf" aria-label={title}>
      <h3 class="eyebrow">{title}</h3>
      <div class="tile">
        <Portrait card={card} />
      </div>
    </section>
  );
}

/** @param {Card[]} cards @param {string} name */
function called(cards, name) {
  return cards.find((card) => card.name.toLowerCase() === name.trim().toLowerCase());
}

/** @param {Card[]} cards @param {string} name */
function unused(cards, name) {
  let free = name.trim();
  for (let number = 2; called(cards, free); number++) free = `${name.trim()} ${number}`;
  return free;
}
