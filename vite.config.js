import { defineConfig } from "vite";

export default defineConfig({
  // Relative, so that the site works under any path: GitHub Pages serves a project at /name/.
  base: "./",
  cacheDir: "build/vite",
  publicDir: false,
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: { target: "es2023", modulePreload: { polyfill: false } },
});
