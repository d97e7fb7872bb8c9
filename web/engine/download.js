/** Fetches Python's two large parts, once for all the workers of a page. */

import { library, lockFile, wasm } from "virtual:python";

/** @typedef {{wasm: WebAssembly.Module, library: Blob, lockFile: typeof lockFile}} Parts */

/** @type {Promise<Parts> | null} */
let parts = null;

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Parts>}
 */
export function download(onProgress) {
  parts ??= fetchParts(onProgress).catch((error) => {
    parts = null;
    throw error;
  });
  return parts;
}

/** @param {(share: number) => void} onProgress */
async function fetchParts(onProgress) {
  let received = 0;
  let percent = 0;
  /** @param {number} bytes */
  function count(bytes) {
    received += bytes;
    const now = Math.min(100, Math.floor((100 * received) / (wasm.size + library.size)));
    if (now > percent) onProgress(now / 100);
    percent = now;
  }
  const [module, archive] = await Promise.all([
    // Compiled as it arrives, and from the response itself so that the browser can cache the result.
    fetchPart(wasm.url, count, (response) => WebAssembly.compileStreaming(response)),
    fetchPart(library.url, count, unpack),
  ]);
  return { wasm: module, library: archive, lockFile };
}

/**
 * The library is gzipped by the build, because hosts do not compress a type they do not know.
 * @param {Response} response
 */
function unpack(response) {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).blob();
}

/**
 * @template T
 * @param {string} url
 * @param {(bytes: number) => void} count
 * @param {(response: Response) => Promise<T>} read
 */
async function fetchPart(url, count, read) {
  const name = url.split("/").at(-1);
  const response = await fetch(url, { priority: "low" }).catch(() => {
    throw new Error(`${name} could not be downloaded. Check the connection.`);
  });
  if (!response.ok) throw new Error(`The site answered ${response.status} for ${name}.`);
  // Counting takes a second copy, which is wasted on a file that is already on the device.
  const counted = onDevice() ? null : response.clone().body;
  const meter = new WritableStream({ write: (chunk) => count(chunk.length) });
  try {
    const [, part] = await Promise.all([counted?.pipeTo(meter), read(response)]);
    return part;
  } catch (cause) {
    throw new Error(`${name} could not be read: ${/** @type {Error} */ (cause).message}`);
  }
}

/** Whether the service worker answers for this page. Where storage is forbidden, asking throws. */
function onDevice() {
  try {
    return navigator.serviceWorker.controller !== null;
  } catch {
    return false;
  }
}
