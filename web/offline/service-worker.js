/** Answers every request from one version's files. A new version waits until it is accepted. */

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

// Other projects may share this origin. Workbox adds the site's own path to the name.
setCacheNameDetails({ prefix: "hard-turn" });

// @ts-expect-error The build writes the list of files here.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
clientsClaim();

self.addEventListener("message", ({ data }) => {
  // @ts-expect-error The page's types do not know a service worker's scope.
  if (data === "accept-update") self.skipWaiting();
});
