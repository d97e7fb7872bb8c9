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

const PAGE = 65536;

const { port1: page, port2 } = new MessageChannel();
/** @type {Promise<Job>} */
const job = new Promise((resolve) => {
  page.onmessage = ({ data }) => resolve(data);
});
self.postMessage("hard-turn:job", { transfer: [port2] });
skipPackageCache();

/** @param {object} options */
export async function loadPyodide(options) {
  return start(await job, options).catch(fail);
}

/** @param {Job} job @param {object} options */
async function start({ wasm, library, lockFile, snapshot, makeSnapshot }, options) {
  const memory = snapshot ? expand(snapshot) : undefined;
  supply(wasm, library, memory?.length ?? 0);
  const settings = {
    ...options,
    createPyodideModule,
    lockFileContents: lockFile,
    _makeSnapshot: makeSnapshot,
    _loadSnapshot: memory,
  };
  const pyodide = await loadStockPyodide(settings);
  // Pyodide would hold on to its copy for as long as the worker lives.
  for (const spent of [snapshot, memory?.buffer]) spent?.transfer?.(0);
  // A snapshot holds the state of the generator too, and would repeat its rolls at every start.
  if (snapshot) pyodide.runPython("import random; random.seed()");
  // Imported here, where a failure reaches the page: PyScript would only log it.
  pyodide.runPython("import pyrules.bridge");
  if (makeSnapshot) {
    pyodide.runPython("import random; pyrules.bridge.warm_up()");
    const { buffer } = shrink(/** @type {any} */ (pyodide).makeMemorySnapshot());
    page.postMessage({ snapshot: buffer }, [buffer]);
  }
  // The library's sitecustomize turned collection off. What is imported lives on, so exempt it.
  pyodide.runPython("import gc; gc.freeze(); gc.enable()");
  return pyodide;
}

/**
 * Pyodide has no option that takes these two ready made, so they stand in for its two downloads.
 * @param {WebAssembly.Module} module @param {Blob} library
 * @param {number} snapshotSize Pyodide does not make room for a snapshot of memory that had grown.
 */
function supply(module, library, snapshotSize) {
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports = {}) => {
    const instance = await WebAssembly.instantiate(module, withoutOpenGL(imports)).catch(fail);
    const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    const lacking = Math.floor((snapshotSize - memory.buffer.byteLength) / PAGE);
    if (lacking > 0) memory.grow(lacking);
    return { module, instance };
  };
}

/**
 * Linking a function's address compiles a wrapper for it, and nearly all of them are OpenGL's.
 * @param {WebAssembly.Imports} imports
 */
function withoutOpenGL(imports) {
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true });
  const addresses = new Proxy(imports["GOT.func"], {
    get: (real, name) => (String(name).startsWith("emscripten_gl") ? nowhere : real[String(name)]),
  });
  return { ...imports, "GOT.func": addresses };
}

/**
 * Two thirds of a snapshot are zeros, and reading it is most of a return visit. This gives its
 * length, then each page that is in use after that page's offset.
 * @param {Uint8Array} memory
 */
function shrink(memory) {
  const packed = new Uint8Array(2 * memory.length);
  const numbers = new DataView(packed.buffer);
  numbers.setUint32(0, memory.length);
  let end = 4;
  for (let offset = 0; offset < memory.length; offset += PAGE) {
    const page = memory.subarray(offset, offset + PAGE);
    if (!page.some(Boolean)) continue;
    numbers.setUint32(end, offset);
    packed.set(page, end + 4);
    end += 4 + page.length;
  }
  return packed.slice(0, end);
}

/** The reverse of `shrink`. @param {ArrayBuffer} snapshot */
function expand(snapshot) {
  const packed = new Uint8Array(snapshot);
  const numbers = new DataView(snapshot);
  const memory = new Uint8Array(numbers.getUint32(0));
  for (let at = 4; at < packed.length; at += 4 + PAGE) {
    memory.set(packed.subarray(at + 4, at + 4 + PAGE), numbers.getUint32(at));
  }
  return memory;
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

/** Tell the page, and wait for it to end this worker. @param {any} error @returns {Promise<never>} */
function fail(error) {
  console.error(error);
  const text = String(error?.message ?? error).trim();
  // A traceback names its cause last.
  page.postMessage({ failure: text.split("\n").at(text.startsWith("Traceback") ? -1 : 0) });
  return new Promise(() => {});
}
