/**
 * Runs in the worker, as PyScript's `interpreter`: Pyodide, started from parts that the page has
 * already fetched. The build copies this file as it is, but for the addresses of its two imports.
 */

import { loadPyodide as loadStockPyodide, version } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** @import { Parts } from "./download.js" */
/** @typedef {Parts & {snapshot?: ArrayBuffer | null, makeSnapshot?: boolean}} Job */
/** @typedef {{failure: string} | {snapshot: ArrayBuffer}} Report */

export { version };

const { port1: page, port2 } = new MessageChannel();
/** @type {Promise<Job>} */
const job = new Promise((resolve) => {
  page.onmessage = ({ data }) => resolve(data);
});
self.postMessage("hard-turn:job", { transfer: [port2] });
skipPackageCache();

/** @param {object} options */
export async function loadPyodide(options) {
  try {
    return await start(await job, options);
  } catch (error) {
    fail(error);
    return new Promise(() => {});
  }
}

/** @param {Job} job @param {object} options */
async function start({ wasm, library, lockFile, snapshot, makeSnapshot }, options) {
  supply(wasm, library);
  const settings = {
    ...options,
    createPyodideModule,
    lockFileContents: lockFile,
    _makeSnapshot: makeSnapshot,
    _loadSnapshot: snapshot ?? undefined,
  };
  const pyodide = await loadStockPyodide(settings);
  // A snapshot holds the state of the generator too, and would repeat its rolls at every start.
  if (snapshot) pyodide.runPython("import random; random.seed()");
  // Imported here, where a failure reaches the page: PyScript would only log it.
  pyodide.runPython("import pyrules.bridge");
  if (makeSnapshot) {
    pyodide.runPython("import random; pyrules.bridge.warm_up()");
    const { buffer } = /** @type {any} */ (pyodide).makeMemorySnapshot();
    page.postMessage({ snapshot: buffer }, [buffer]);
  }
  // The library's sitecustomize turned collection off. What is imported lives on, so exempt it.
  pyodide.runPython("import gc; gc.freeze(); gc.enable()");
  return pyodide;
}

/**
 * Pyodide has no option that takes these two ready made, so they stand in for its two downloads.
 * @param {WebAssembly.Module} module @param {Blob} library
 */
function supply(module, library) {
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(fail);
    return { module, instance: await instance };
  };
}

/**
 * PyScript waits for a database of installed packages, and cannot start where storage is
 * forbidden. We install none, so it is given an empty one that is stored nowhere.
 */
function skipPackageCache() {
  /** @param {unknown} result */
  const request = (result) => ({
    /** @param {(event: object) => void} listener */
    set onsuccess(listener) {
      listener({ target: { result } });
    },
  });
  const store = { getAllKeys: () => request([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(self, "indexedDB", { value: { open: () => request(database) } });
}

/** @param {any} error */
function fail(error) {
  console.error(error);
  const text = String(error?.message ?? error).trim();
  // A traceback names its cause last.
  page.postMessage({ failure: text.split("\n").at(text.startsWith("Traceback") ? -1 : 0) });
}
