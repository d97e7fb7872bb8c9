import { readdirSync } from "node:fs";
import { defineConfig } from "vite";
import { groups } from "./scripts/site/chunks.js";
import { head } from "./scripts/site/head.js";
import { licences } from "./scripts/site/licences.js";
import { offline } from "./scripts/site/offline.js";
import { python } from "./scripts/site/python.js";

export default defineConfig({
  // Relative, so that the site works under any path: GitHub Pages serves a project at /name/.
  base: "./",
  cacheDir: "build/vite",
  publicDir: "web/offline/public",
  plugins: [python(), head(), licences(), offline()],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    target: "es2023",
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      input: readdirSync(".").filter((name) => name.endsWith(".html")),
      checks: { pluginTimings: false },
      output: { codeSplitting: { groups } },
    },
  },
});
