/** All that we ask of PyScript. It is a chunk of its own, so that the board does not wait for it. */

import { hooks, PyWorker } from "@pyscript/core";

/** @typedef {Worker & {sync: {call(request: string): Promise<string>}}} PythonWorker */

/** PyWorker gives its worker only once it is ready, but this hook sees each one as it is made. */
const watchers = /** @type {((worker: Worker) => void)[]} */ ([]);
hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {Worker} */ worker) =>
  watchers.shift()?.(worker),
);

/**
 * @param {string} file The Python file to run.
 * @param {string} interpreter The module that loads Pyodide.
 * @param {(worker: Worker) => void} onCreated
 * @returns {Promise<PythonWorker>}
 */
export async function startWorker(file, interpreter, onCreated) {
  // Until then PyScript has not set up its hooks.
  await customElements.whenDefined("py-script");
  watchers.push(onCreated);
  const options = { version: interpreter, config: { interpreter } };
  return /** @type {Promise<PythonWorker>} */ (PyWorker(file, options));
}
