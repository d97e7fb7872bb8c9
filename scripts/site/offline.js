/** The Vite plugin that makes the site installable, and lists its files for the service worker. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { VitePWA } from "vite-plugin-pwa";

const BACKGROUND = "#0d1219";

/** @returns {import("vite").PluginOption} */
export function offline() {
  let site = "";

  /**
   * A host can serve one version's page beside another's worker while it is being updated. With
   * each file's hash in the list such an install fails, and is tried again later.
   * @template {{url: string}} Entry
   * @param {Entry[]} entries
   */
  const withHashes = (entries) => ({
    manifest: entries.map((entry) => {
      const sum = createHash("sha256").update(readFileSync(join(site, entry.url)));
      return { ...entry, integrity: `sha256-${sum.digest("base64")}` };
    }),
  });

  return [
    {
      name: "hard-turn:offline",
      configResolved({ root, build }) {
        site = resolve(root, build.outDir);
      },
      transformIndexHtml: () =>
        [
          { rel: "icon", href: "./icon.svg", type: "image/svg+xml" },
          { rel: "apple-touch-icon", href: "./icon-192.png" },
        ].map((attrs) => ({ tag: "link", attrs, injectTo: "head" })),
    },
    VitePWA({
      strategies: "injectManifest",
      srcDir: "web/offline",
      filename: "service-worker.js",
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        rollupFormat: "iife",
        buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
        globPatterns: ["**/*"],
        globIgnores: ["manifest.webmanifest"],
        maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
        manifestTransforms: [withHashes],
      },
      manifest: {
        name: "Hard Turn",
        short_name: "Hard Turn",
        description: "Vehicle dogfights, rams and chases at the game table",
        display: "standalone",
        background_color: BACKGROUND,
        theme_color: BACKGROUND,
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ];
}
