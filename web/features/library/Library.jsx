import { useState } from "preact/hooks";
import { fit } from "../../board/camera.js";
import { Button } from "../../kit/Button.jsx";
import { grouped } from "../../kit/group.js";
import { request } from "../../state/request.js";
import { scene } from "../../state/view.js";
import { OwnTools } from "./OwnTools.jsx";
import { firstSide, Sides } from "./Sides.jsx";
import { discard, keep, useCards } from "./shelf.js";
import { VehicleCard } from "./VehicleCard.jsx";
import "./library.css";

/** @import { Card } from "./shelf.js" */
/** @typedef {{id: string, side: string}} Pick One copy of an entry. */

/**
 * Pick vehicles for each side in turn, then add them all at once.
 * @param {{close: () => void}} props
 */
export default function Library({ close }) {
  const cards = useCards(scene.value?.ruleset ?? "");
  const [search, setSearch] = useState("");
  const [side, setSide] = useState(firstSide);
  const [allPicks, setPicks] = useState(/** @type {Pick[]} */ ([]));
  const [deleted, setDeleted] = useState(/** @type {Card[]} */ ([]));
  const [sending, setSending] = useState(false);
  const picks = allPicks.filter(({ id }) => cards?.some(({ entry }) => entry.id === id));
  const found = cards?.filter((card) => matches(card, search)) ?? [];

  async function deploy() {
    setSending(true);
    const { error } = await request("library.deploy", { orders: ordersFor(picks, cards ?? []) });
    setSending(false);
    if (error) return;
    close();
    fit();
  }

  /** @param {Card} card */
  const draw = (card) => {
    const { id } = card.entry;
    const isThis = (/** @type {Pick} */ pick) => pick.id === id && pick.side === side;
    return (
      <VehicleCard
        key={id}
        card={card}
        side={side}
        picked={picks.filter((pick) => pick.id === id).map((pick) => pick.side)}
        onMore={() => setPicks((all) => [...all, { id, side }])}
        onFewer={() => setPicks((all) => all.toSpliced(all.findLastIndex(isThis), 1))}
        onDelete={async () => (await discard(card.entry)) && setDeleted((all) => [...all, card])}
      />
    );
  };

  /** @param {Card} card */
  async function restore(card) {
    if (await keep([card.entry])) setDeleted((all) => all.filter((other) => other !== card));
  }

  const own = found.filter((card) => card.own);
  const stock = found.filter((card) => !card.own);
  const ownShelf = (
    <section key="own" class="library-shelf" aria-label="Your vehicles">
      <OwnTools />
      {deleted.map((card) => (
        <p key={card.entry.id} class="row" role="status">
          {card.name} was deleted.
          <Button icon="undo" onClick={() => restore(card)}>
            Bring it back
          </Button>
        </p>
      ))}
      {own.length > 0 && <ul class="library-cards">{own.map(draw)}</ul>}
      {!cards?.some((card) => card.own) && (
        <p class="hint">
          Edit a copy of any vehicle, or keep one from the board, and it stays here.
        </p>
      )}
    </section>
  );
  const stockShelf = stock.length > 0 && (
    <section key="stock" class="library-shelf" aria-label="Ready-made vehicles">
      <h3 class="eyebrow">Ready-made</h3>
      <ul class="library-cards">{stock.map(draw)}</ul>
    </section>
  );
  const ownFirst = deleted.length > 0 || cards?.some((card) => card.own);
  return (
    <div class="library stack">
      <input
        type="search"
        aria-label="Search the library"
        placeholder="Search by name, size or weapon"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <p class={found.length > 0 ? "unseen" : "hint"} role="status">
        {cards ? search && `${vehicles(found.length)} found.` : "Loading the library…"}
      </p>
      {cards && (ownFirst ? [ownShelf, stockShelf] : [stockShelf, ownShelf])}
      <div class="library-foot">
        <Sides chosen={side} picked={picks.map((pick) => pick.side)} onChoose={setSide} />
        <Button kind="primary" disabled={picks.length === 0 || sending} onClick={deploy}>
          {picks.length > 0 ? `Add ${vehicles(picks.length)}` : "Tap vehicles to add"}
        </Button>
      </div>
    </div>
  );
}

/** @param {number} count */
const vehicles = (count) => `${count} ${count === 1 ? "vehicle" : "vehicles"}`;

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {Card} card @param {string} search */
function matches({ name, subtitle, summary, load = [] }, search) {
  const text = plain([name, subtitle, summary, ...load].join(" "));
  return plain(search)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** @param {Pick[]} picks @param {Card[]} cards */
function ordersFor(picks, cards) {
  return grouped(picks, ({ id, side }) => `${id} ${side}`).map(([, copies]) => ({
    entry: cards.find(({ entry }) => entry.id === copies[0]?.id)?.entry,
    side: copies[0]?.side,
    copies: copies.length,
  }));
}
