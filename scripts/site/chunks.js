/** How the code is split: few scripts for a first screen, and one that starts Python early. */

import { basename } from "node:path";

/** @import { Rolldown } from "vite" */

/** @type {Rolldown.CodeSplittingGroup[]} */
export const groups = [
  { name: "preact", test: /node_modules[\\/]@?preact[\\/]|preload-helper/ },
  { name: "engine", test: /web[\\/]engine[\\/]engine\.js$/ },
  { name: pagesThatNeed, includeDependenciesRecursively: false },
];

/**
 * The pages that import a module from the start, as one name; null if it is only loaded lazily.
 * @param {string} id @param {Rolldown.ChunkingContext} graph
 */
function pagesThatNeed(id, graph) {
  const reached = new Set([id]);
  for (const module of reached) {
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) reached.add(importer);
  }
  const pages = [...reached].filter((module) => module.endsWith(".html"));
  return (
    pages
      .map((page) => basename(page, ".html"))
      .sort()
      .join("-") || null
  );
}
