/** Starts one PyScript worker. Python's parts are fetched while PyScript is still loading. */

import { interpreterUrl } from "virtual:python";
import { download } from "./download.js";
import { dropSnapshot, readSnapshot, snapshotWanted, storeSnapshot } from "./snapshot.js";
import workerSource from "./worker.py?raw";

/** @import { Job, Report } from "./interpreter.js" */
/** @typedef {{call(request: string): Promise<string>}} Python */

/** The rest of the progress bar stands for Python's own start, which reports nothing. */
const DOWNLOAD_SHARE = 0.9;
const SNAPSHOT_DELAY_MS = 2000;

const workerUrl = URL.createObjectURL(new Blob([workerSource]));
let pyscriptMissing = false;

/**
 * @param {AbortSignal} signal Ends the worker, whenever it comes.
 * @param {(progress: number) => void} onProgress
 * @returns {Promise<Python>}
 */
export async function launch(signal, onProgress) {
  if (!globalThis.WebAssembly) {
    throw new Error("They need WebAssembly, which this browser lacks or has switched off.");
  }
  const parts = download((share) => onProgress(share * DOWNLOAD_SHARE));
  const stored = readSnapshot();
  const job = Promise.all([parts, stored]).then(([files, snapshot]) => ({ ...files, snapshot }));
  try {
    return await spawn(job, signal);
  } catch (error) {
    if (signal.aborted || !(await stored)) throw error;
    const python = await spawn(parts, signal);
    await dropSnapshot();
    return python;
  }
}

/** Make a snapshot for the next visit, in a worker of its own so that play does not wait for it. */
export async function keepSnapshot() {
  await new Promise((resolve) => setTimeout(resolve, SNAPSHOT_DELAY_MS));
  const maker = new AbortController();
  try {
    if (!(await snapshotWanted())) return;
    const job = download(() => {}).then((files) => ({ ...files, makeSnapshot: true }));
    /** @type {ArrayBuffer} */
    const snapshot = await new Promise((resolve, reject) => {
      spawn(job, maker.signal, resolve).catch(reject);
    });
    await storeSnapshot(snapshot);
  } catch (error) {
    console.warn("No snapshot was kept, so the next start will be an ordinary one.", error);
  } finally {
    maker.abort();
  }
}

/**
 * @param {Promise<Job>} job
 * @param {AbortSignal} signal
 * @param {(snapshot: ArrayBuffer) => void} [onSnapshot]
 * @returns {Promise<Python>}
 */
async function spawn(job, signal, onSnapshot) {
  // Rejects when the worker is over, whatever the cause; everything that waits on it races this.
  /** @type {(cause: unknown) => void} */
  let end = () => {};
  /** @type {Promise<never>} */
  const ended = new Promise((_, reject) => {
    end = reject;
  });
  job.catch(end);
  signal.addEventListener("abort", () => end(signal.reason));
  const { startWorker } = await Promise.race([loadPyScript(), ended]);

  const interpreter = new URL(interpreterUrl, location.href).href;
  const started = startWorker(workerUrl, interpreter, (worker) => {
    ended.catch(() => worker.terminate());
    worker.addEventListener("error", (event) => end(new Error(event.message ?? "No worker ran.")));
    worker.addEventListener("message", async ({ data, ports: [port] }) => {
      if (data !== "hard-turn:job") return;
      port.onmessage = (/** @type {MessageEvent<Report>} */ { data: report }) =>
        "failure" in report ? end(new Error(report.failure)) : onSnapshot?.(report.snapshot);
      const work = await job.catch(() => null);
      if (work) port.postMessage(work, work.snapshot ? [work.snapshot] : []);
    });
  });
  started.catch(end);
  const { sync } = await Promise.race([started, ended]);

  // Racing each call against `ended` would keep every answer alive as long as the worker.
  /** @type {Set<(cause: unknown) => void>} */
  const pending = new Set();
  let over = false;
  ended.catch((cause) => {
    over = true;
    for (const reject of pending) reject(cause);
  });
  return {
    call: (request) =>
      new Promise((resolve, reject) => {
        if (over) throw new Error("The worker has ended.");
        pending.add(reject);
        sync
          .call(request)
          .then(resolve, reject)
          .finally(() => pending.delete(reject));
      }),
  };
}

async function loadPyScript() {
  // A browser remembers a failed import for as long as the page lives. Nothing has been played.
  if (pyscriptMissing) location.reload();
  try {
    return await import("./pyscript.js");
  } catch (cause) {
    pyscriptMissing = true;
    throw new Error("PyScript could not be downloaded. Check the connection.", { cause });
  }
}
