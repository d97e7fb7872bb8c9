/** The vehicles that come with the app, and the user's own. Python checks each before it is used. */

import { useEffect, useState } from "preact/hooks";
import { showError } from "../../state/notices.js";
import { request } from "../../state/request.js";
import { deleteVehicle, loadVehicles, putVehicles, vehicles } from "../../storage/vehicles.js";

/** @typedef {{id: string, version: number, ruleset: string, name: string}} Entry */
/** @typedef {Omit<Entry, "id"> & {id?: string | undefined}} NewEntry */

/**
 * @typedef {object} Card
 * @property {Entry} entry
 * @property {boolean} own
 * @property {string} name
 * @property {string} [problem] Why it cannot be used. It then has none of what follows.
 * @property {string} shape
 * @property {string} subtitle
 * @property {string} summary
 * @property {{label: string, value: string}[]} figures
 * @property {string[]} load Its crew and weapons.
 */

/** @type {Record<string, () => Promise<unknown>>} */
const stockFiles = import.meta.glob("./stock/*.json", { import: "default" });

/** @type {Map<string, Card[]>} */
const stockCards = new Map();

/**
 * The cards of one rule set, the user's own first; null until they have loaded.
 * @param {string} ruleset
 */
export function useCards(ruleset) {
  const [cards, setCards] = useState(/** @type {Card[] | null} */ (null));
  const [loaded, setLoaded] = useState(false);
  const entries = vehicles.value;
  useEffect(() => void loadVehicles().then(() => setLoaded(true)), []);
  useEffect(() => {
    if (!loaded) return;
    let wanted = true;
    const fitting = /** @type {Entry[]} */ (entries.filter((entry) => entry.ruleset === ruleset));
    Promise.all([own(fitting), stock(ruleset)]).then((both) => wanted && setCards(both.flat()));
    return () => {
      wanted = false;
    };
  }, [ruleset, entries, loaded]);
  return cards;
}

/**
 * Store all of these or none. One with an id takes the place of the entry that has it.
 * @param {NewEntry[]} entries
 */
export function keep(entries) {
  const freshId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
  return stored(putVehicles(entries.map((entry) => ({ ...entry, id: entry.id ?? freshId() }))));
}

/** @param {Entry} entry */
export function discard(entry) {
  return stored(deleteVehicle(entry.id));
}

/** @param {Promise<unknown>} writing */
async function stored(writing) {
  return Boolean(await writing.then(() => true, complain));
}

/** @param {Error} error */
function complain(error) {
  showError(error.message);
  return null;
}

/** @param {Entry[]} entries */
async function own(entries) {
  const cards = await cardsOf(entries, true);
  return cards.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
}

/** @param {string} ruleset */
async function stock(ruleset) {
  if (!stockCards.has(ruleset)) {
    const document = await stockFiles[`./stock/${ruleset}.json`]?.().catch(complain);
    /** @type {NewEntry[] | undefined} */
    const entries = document && (await request("library.stock", { document })).result;
    const named = entries?.map((entry, index) => ({ ...entry, id: `stock-${index}` })) ?? [];
    const cards = await cardsOf(named, false);
    if (cards.length > 0) stockCards.set(ruleset, cards);
  }
  return stockCards.get(ruleset) ?? [];
}

/** @param {Entry[]} entries @param {boolean} own @returns {Promise<Card[]>} */
async function cardsOf(entries, own) {
  /** @type {Card[]} */
  const cards = entries.length ? ((await request("library.cards", { entries })).result ?? []) : [];
  return cards.map((card, index) => ({
    ...card,
    own,
    entry: /** @type {Entry} */ (entries[index]),
  }));
}
