/** Has the service worker keep the site for use offline, and says when a new version is waiting. */

import { computed, signal } from "@preact/signals";
import { firstReady } from "../engine/engine.js";
import { settled } from "../storage/saving.js";

const waiting = signal(/** @type {ServiceWorker | null} */ (null));

export const updateWaiting = computed(() => waiting.value !== null);

/** Every open tab then reloads, since the old version's files are gone. */
export function acceptUpdate() {
  waiting.value?.postMessage("accept-update");
}

export async function keepOffline() {
  try {
    // On a first visit, wait: Python's files then come from the browser's cache, not the network.
    // Later, do not: an update may be just what a page that cannot start needs.
    if (!navigator.serviceWorker.controller) await firstReady;
    const registration = await navigator.serviceWorker.register("./service-worker.js");
    follow(registration, registration.waiting);
    follow(registration, registration.installing);
    registration.addEventListener("updatefound", () =>
      follow(registration, registration.installing),
    );
    // An installed app may stay open for weeks. Offline, the check fails and nothing is lost.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  } catch (error) {
    // There are no service workers over plain HTTP, nor where storage is forbidden.
    console.info("The page will not work offline.", error);
  }
}

/** @param {ServiceWorkerRegistration} registration @param {ServiceWorker | null} worker */
function follow(registration, worker) {
  const isUpdate = registration.active !== null;
  if (!worker || !isUpdate) return;
  const react = () => {
    if (worker.state === "installed") waiting.value = worker;
    if (worker.state === "activating") settled().finally(() => location.reload());
  };
  worker.addEventListener("statechange", react);
  react();
}
