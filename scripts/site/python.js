/** The Vite plugin that puts Python in the site, as `virtual:python` and `virtual:first-views`. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { buildLibrary, packageFiles } from "./library.js";

/** @import { Plugin, Rolldown } from "vite" */

const locate = createRequire(import.meta.url).resolve;
const FIRST_VIEW = "virtual:first-view/";

/**
 * What the page does not use of PyScript: its editor, terminal and game plugins, its package
 * installer, its access to folders, which opens a database, and its Python helpers for the DOM,
 * which it would compile at every start.
 * @type {Record<string, string>}
 */
const UNUSED_IN_PYSCRIPT = {
  "@pyscript/core/src/plugins.js": "export default {};",
  "@pyscript/core/src/plugins/codemirror.js": "export default null;",
  "@pyscript/core/src/stdlib.js": 'export const stdlib = "", optional = "";',
  "@pyscript/core/src/fs.js": "export const idb = null, getFileSystemDirectoryHandle = null;",
  "polyscript/esm/3rd-party.js": "export const toml = null, zip = null;",
  "polyscript/esm/interpreter/pyodide_graph.js": "export default {};",
};

/** These index thousands of functions at every start. */
const LINKING = ["updateGOT(origExports);", "updateTableMap(0,wasmTable.length)"];

/** @returns {Plugin} */
export function python() {
  let root = "";
  /** @type {Awaited<ReturnType<typeof buildLibrary>>} */
  let built;
  return {
    name: "hard-turn:python",
    enforce: "pre",
    configResolved(config) {
      root = config.root;
    },
    async buildStart() {
      for (const file of packageFiles(root)) this.addWatchFile(join(root, file));
      built = await buildLibrary(root);
    },
    resolveId: (id) => (/^virtual:(python|first-view)/.test(id) ? `\0${id}` : null),
    load(id) {
      if (id === "\0virtual:python") return emitPython(this, root, built.library);
      if (id === "\0virtual:first-views") return lazyViews(Object.keys(built.firstViews));
      if (id.startsWith(`\0${FIRST_VIEW}`)) {
        return `export default JSON.parse(${JSON.stringify(built.firstViews[basename(id)])});`;
      }
      return UNUSED_IN_PYSCRIPT[id.split("/node_modules/").at(-1) ?? ""];
    },
  };
}

/** @param {string[]} names */
function lazyViews(names) {
  const entries = names.map(
    (name) => `${name}: () => import("${FIRST_VIEW}${name}").then((view) => view.default)`,
  );
  return `export default { ${entries.join(", ")} };`;
}

/** @param {Rolldown.PluginContext} bundler @param {string} root @param {Buffer} library */
function emitPython(bundler, root, library) {
  /** @param {string} name @param {string | Buffer} source */
  const emit = (name, source) => bundler.emitFile({ type: "asset", name, source });
  /** As .js, because some servers do not know .mjs. @param {string} name @param {string} code */
  const sibling = (name, code) => `from "./${basename(bundler.getFileName(emit(name, code)))}"`;
  /** @param {string} name @param {Buffer} bytes */
  const part = (name, bytes) =>
    `{ url: import.meta.ROLLUP_FILE_URL_${emit(name, bytes)}, size: ${bytes.length} }`;

  const interpreter = readFileSync(join(root, "web/engine/interpreter.js"), "utf8")
    .replace(
      'from "pyodide"',
      sibling("pyodide.js", readFileSync(locate("pyodide/pyodide.mjs"), "utf8")),
    )
    .replace('from "pyodide/pyodide.asm.mjs"', sibling("runtime.js", runtime()));
  const { info } = JSON.parse(readFileSync(locate("pyodide/pyodide-lock.json"), "utf8"));
  return `
    export const lockFile = ${JSON.stringify({ info, packages: {} })};
    export const interpreterUrl = import.meta.ROLLUP_FILE_URL_${emit("interpreter.js", interpreter)};
    export const wasm = ${part("python.wasm", readFileSync(locate("pyodide/pyodide.asm.wasm")))};
    export const library = ${part("library.bin", library)};`;
}

/** Pyodide's runtime, less its preparation for loading compiled packages: we load none. */
function runtime() {
  const stock = readFileSync(locate("pyodide/pyodide.asm.mjs"), "utf8");
  return LINKING.reduce((code, statement) => {
    if (code.split(statement).length !== 2) throw new Error(`Pyodide has changed: ${statement}`);
    return code.replace(statement, "");
  }, stock);
}
