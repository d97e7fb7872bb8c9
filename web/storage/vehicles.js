/** The user's own vehicles and ships. The library knows what is in each. */

import { signal } from "@preact/signals";
import { database, storageFault, transact } from "./database.js";

/** @typedef {{id: string, ruleset: string, name: string} & Record<string, any>} StoredVehicle */

export const vehicles = signal(/** @type {StoredVehicle[]} */ ([]));

const tabs = new BroadcastChannel("hard-turn:vehicles");
tabs.onmessage = loadVehicles;

/** Where storage is forbidden, there are none. */
export async function loadVehicles() {
  vehicles.value = await database()
    .then((db) => db.getAll("vehicles"))
    .catch(() => []);
  return vehicles.value;
}

/** All are stored, or none. @param {StoredVehicle[]} records */
export function putVehicles(records) {
  return change((store) => {
    for (const record of records) store.put(record);
  });
}

/** @param {StoredVehicle} record */
export function putVehicle(record) {
  return putVehicles([record]);
}

/** @param {string} id */
export function deleteVehicle(id) {
  return change((store) => void store.delete(id));
}

/** @param {(store: IDBObjectStore) => void} write */
async function change(write) {
  await transact(["vehicles"], (store) => write(store("vehicles"))).catch((error) => {
    throw new Error(storageFault(error));
  });
  tabs.postMessage(null);
  await loadVehicles();
}
