/** The user's own vehicles and ships. The library knows what is in each. */

import { signal } from "@preact/signals";
import { explain, transact, withDatabase } from "./database.js";

/** @typedef {{id: string, ruleset: string, name: string} & Record<string, any>} StoredVehicle */

export const vehicles = signal(/** @type {StoredVehicle[]} */ ([]));

const tabs = new BroadcastChannel("hard-turn:vehicles");
tabs.onmessage = loadVehicles;

/** @returns {Promise<StoredVehicle[]>} */
export function readVehicles() {
  return withDatabase((db) => db.getAll("vehicles"));
}

/** Where storage is forbidden, there are none. */
export async function loadVehicles() {
  vehicles.value = await readVehicles().catch(() => []);
  return vehicles.value;
}

/** All are stored, or none. @param {StoredVehicle[]} records */
export function putVehicles(records) {
  return change((store) => {
    for (const record of records) store.put(record);
  });
}

/** @param {string} id */
export function deleteVehicle(id) {
  return change((store) => void store.delete(id));
}

/** @param {(store: IDBObjectStore) => void} write */
async function change(write) {
  await transact(["vehicles"], (store) => write(store("vehicles"))).catch(explain);
  tabs.postMessage(null);
  await loadVehicles();
}
