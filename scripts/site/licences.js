/** The Vite plugin that ships `licences.txt`: the notices of everything that the site bundles. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TEXTS = fileURLToPath(new URL("licences", import.meta.url));
const PREFACE = `Hard Turn's d20 ground rules follow the 3.5 System Reference Document.
The page is built with the software below, each part under its own licence.`;
// Pyodide needs these only under Node.
const NOT_BUNDLED = /\/(ws|@types\/\w+)$/;

/** @returns {import("vite").Plugin} */
export function licences() {
  return {
    name: "hard-turn:licences",
    generateBundle() {
      const { root } = this.environment.config;
      const lock = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
      const packages = Object.entries(lock.packages)
        .filter(([path, { dev }]) => path && !dev && !NOT_BUNDLED.test(path))
        .map(([path]) => packageNotice(join(root, path)));
      const shared = readdirSync(TEXTS)
        .filter((name) => name !== "pyodide.txt")
        .map((name) => section(`Licence text: ${name.replace(".txt", "")}`, read(TEXTS, name)));
      const source = [PREFACE, ...new Set(packages), ...shared].join("\n\n");
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}

/** @param {string} folder */
function packageNotice(folder) {
  const { name, version, license, author } = JSON.parse(read(folder, "package.json"));
  const title = `${name} ${version} (${license})`;
  if (name === "pyodide") return section(title, read(TEXTS, "pyodide.txt"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (file) return section(title, read(folder, file));
  return section(title, `By ${author?.name ?? author}. The licence's text is below.`);
}

/** @param {string} title @param {string} text */
function section(title, text) {
  return `${"=".repeat(80)}\n${title}\n\n${text.trimEnd()}`;
}

/** @param {string} folder @param {string} name */
function read(folder, name) {
  return readFileSync(join(folder, name), "utf8");
}
