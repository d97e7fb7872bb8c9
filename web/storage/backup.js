/** One file with everything in it. Restoring it only ever adds. */

import { toast } from "../state/notices.js";
import { preference } from "../state/preferences.js";
import { randomKey } from "./database.js";
import { Draft } from "./draft.js";
import { downloadJson, fileOf, reportLeftOut } from "./files.js";
import { listEncounters } from "./list.js";
import { news } from "./news.js";
import { settled, store } from "./saving.js";
import { loadVehicles, putVehicles, readVehicles } from "./vehicles.js";

/** @import { Save } from "./draft.js" */
/** @import { StoredVehicle } from "./vehicles.js" */
/** @typedef {{list: "vehicles" | "encounters", text: string, share: number}} Entry */

/** A text of this many bytes is within every limit of a file, whatever it holds. */
const SURE_TO_FIT = 4_000_000;
const ROOM = 0.9995;

export const lastBackup = preference("last-backup", /** @type {number} */ (0));

/** What one file may not hold goes into further ones, each a backup in its own right. */
export async function backUp() {
  await settled();
  /** @type {string[]} */
  const missing = [];
  /** @param {string} what */
  const lacking = (what) => () => void missing.push(what);
  const vehicles = await readVehicles().catch(lacking("your own vehicles"));
  /** @type {Entry[]} */
  const entries = (vehicles ?? []).map((vehicle) => {
    const text = JSON.stringify(vehicle);
    return { list: "vehicles", text, share: shareAtMost(text) };
  });
  let leftOut = 0;
  for (const { key, about, deleted = false } of await listEncounters(
    lacking("the stored encounters"),
  )) {
    const file = await Draft.read(key)
      .then((draft) => draft && fileOf(draft))
      .catch(lacking(`“${about?.name}”`));
    if (!file) continue;
    const text = `{"deleted": ${deleted}, "encounter": ${file.text}}`;
    entries.push({ list: "encounters", text, share: (file.share ?? shareAtMost(text)) + 1e-5 });
    leftOut += file.leftOut;
  }
  const parts = inParts(entries);
  const name = `Hard Turn backup ${new Date().toLocaleDateString("sv")}`;
  parts.forEach((part, index) => {
    downloadJson(parts.length > 1 ? `${name}, part ${index + 1}` : name, backupText(part));
  });
  if (missing.length > 0) {
    const message = `This backup is incomplete. The browser could not read ${missing.join(", ")}.`;
    news.value = { message, urgent: true };
    return;
  }
  lastBackup.value = Date.now();
  toast(parts.length > 1 ? `Backup saved in ${parts.length} files` : "Backup saved");
  reportLeftOut(leftOut);
}

/** @param {string} text */
function shareAtMost(text) {
  return (new Blob([text]).size + 2) / SURE_TO_FIT;
}

/** @param {Entry[]} entries */
function inParts(entries) {
  /** @type {Entry[][]} */
  const parts = [[]];
  let used = 0;
  for (const entry of entries) {
    if (used > 0 && used + entry.share > ROOM) {
      parts.push([]);
      used = 0;
    }
    parts[parts.length - 1].push(entry);
    used += entry.share;
  }
  return parts;
}

/** @param {Entry[]} entries */
function backupText(entries) {
  const lists = ["vehicles", "encounters"].map((name) => {
    const texts = entries.filter(({ list }) => list === name).map(({ text }) => text);
    return `,\n"${name}": [\n${texts.join(",\n")}\n]`;
  });
  return ['{"format": "hard-turn-backup", "version": 1', ...lists, "}\n"];
}

/**
 * @param {object} backup As Python has read it.
 * @param {{save: Save, deleted: boolean}[]} backup.fights
 * @param {StoredVehicle[]} backup.vehicles
 * @param {string[]} backup.faults
 */
export async function restore({ fights, vehicles, faults }) {
  const newVehicles = unknownVehicles(vehicles, await loadVehicles());
  if (newVehicles.length > 0) await putVehicles(newVehicles);
  const listings = await listEncounters();
  const newFights = [];
  for (const fight of fights) if (!(await isHere(fight, listings))) newFights.push(fight);
  for (const { save, deleted } of newFights.toReversed()) {
    const draft = new Draft({ deleted });
    draft.take(save);
    await store(draft);
  }
  const added = `${counted(newFights.length, "encounter")} and ${counted(newVehicles.length, "vehicle")}`;
  const unread = faults.length
    ? ` ${counted(faults.length, "encounter")} could not be read. ${faults[0]}`
    : "";
  news.value = {
    message: `The backup added ${added}, and changed nothing that was here.${unread}`,
    urgent: faults.length > 0,
  };
}

/**
 * Whether a fight is here at the same position, with its map, and not only among the deleted.
 * @param {{save: Save, deleted: boolean}} fight @param {import("./records.js").Listing[]} listings
 */
async function isHere({ save, deleted }, listings) {
  /** @param {import("./records.js").About} [about] */
  const identity = (about) => `${about?.id} ${about?.audience} ${about?.stamp} ${about?.length}`;
  const attached = Object.keys(save.opening?.attachments ?? {});
  for (const listing of listings) {
    if (identity(listing.about) !== identity(save.about) || (listing.deleted && !deleted)) continue;
    const draft = await Draft.read(listing.key);
    if (draft && attached.every((name) => name in draft.attachments)) return true;
  }
  return false;
}

/** @param {StoredVehicle[]} arriving @param {StoredVehicle[]} known */
function unknownVehicles(arriving, known) {
  /** @param {StoredVehicle} vehicle */
  const contents = (vehicle) => JSON.stringify({ ...vehicle, id: undefined }, inKeyOrder);
  const held = new Set(known.map(contents));
  const ids = new Set(known.map(({ id }) => id));
  return arriving
    .filter((vehicle) => !held.has(contents(vehicle)))
    .map((vehicle) => {
      const id = ids.has(vehicle.id) ? randomKey() : vehicle.id;
      ids.add(id);
      return { ...vehicle, id };
    });
}

/** @param {string} _ @param {unknown} value */
function inKeyOrder(_, value) {
  if (!value || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
