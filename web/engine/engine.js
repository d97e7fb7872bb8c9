/** The page's door to Python: a queue of calls in front of a worker that may come and go. */

import { signal } from "@preact/signals";
import { keepSnapshot, launch } from "./launch.js";

/** @import { Reply } from "./protocol.js" */
/** @import { Python } from "./launch.js" */
/** @typedef {{phase: "loading" | "ready" | "failed", progress: number, message: string}} Status */
/** @typedef {(request: {op: string} & Record<string, unknown>) => Promise<Reply>} Call */
/** @typedef {{text: string, patience: number}} Sealed */
/** @typedef {ReturnType<typeof createEngine>} Engine */

const PATIENCE_SECONDS = 20;
const LOST = "The rules stopped and are being started again. That last step was not made.";
const ENDED = "The rules were stopped.";

/**
 * Start Python in a worker of its own. Calls wait until it is ready and are answered in order.
 * They never reject: a call that the worker did not survive gets a Reply with an error.
 * @param {{patience?: number}} [options] The seconds that one call may take, unless its request has
 *   a `patience` of its own.
 */
export function createEngine({ patience = Infinity } = {}) {
  const status = signal(loading(0));
  /** @type {{request: Sealed, answer: (reply: Reply) => void}[]} */
  const waiting = [];
  /** @type {Set<(call: Call) => unknown>} */
  const recoveries = new Set();
  let life = new AbortController();
  let wake = () => {};
  let hasServed = false;
  let terminated = false;

  /** @param {Record<string, unknown>} request @returns {Sealed} */
  function seal({ patience: own = patience, ...request }) {
    return { text: JSON.stringify(request), patience: Number(own) };
  }

  /** One worker, from its start until `signal` ends it. @param {AbortSignal} signal */
  async function live(signal) {
    const python = await launch(signal, (progress) => {
      if (!signal.aborted) status.value = loading(progress);
    });
    /** @type {Call} */
    const ahead = (request) => ask(python, seal(request));
    if (hasServed) for (const recover of recoveries) await recover(ahead);
    signal.throwIfAborted();
    hasServed = true;
    status.value = { phase: "ready", progress: 1, message: "" };
    await serve(python, signal);
  }

  /** @param {Python} python @param {AbortSignal} signal */
  async function serve(python, signal) {
    while (!signal.aborted) {
      const next = waiting.shift();
      if (!next) {
        await new Promise((resolve) => {
          wake = () => resolve(undefined);
        });
        continue;
      }
      try {
        next.answer(await ask(python, next.request));
      } catch (error) {
        // It is not tried again: it may be the very call that stops the worker.
        next.answer({ error: { message: terminated ? ENDED : LOST } });
        if (signal.aborted) return;
        console.error(error);
        restart();
      }
    }
  }

  function restart() {
    life.abort();
    wake();
    const current = new AbortController();
    life = current;
    terminated = false;
    status.value = loading(0);
    live(current.signal).catch((error) => {
      if (current.signal.aborted) return;
      current.abort();
      const message = `The rules could not start. ${error.message}`;
      status.value = { phase: "failed", progress: 0, message };
    });
  }

  /** @type {Call} */
  function call(request) {
    if (terminated) return Promise.resolve({ error: { message: ENDED } });
    return new Promise((answer) => {
      waiting.push({ request: seal(request), answer });
      wake();
    });
  }

  function terminate() {
    terminated = true;
    life.abort();
    wake();
    status.value = { phase: "failed", progress: 0, message: ENDED };
    for (const { answer } of waiting.splice(0)) answer({ error: { message: ENDED } });
  }

  /**
   * Run `recover` whenever a new worker takes over from one that had been ready. The `call` that
   * it is given goes ahead of the queue, which waits for it. Returns a function that unsubscribes.
   * @param {(call: Call) => unknown} recover
   */
  function onRestart(recover) {
    recoveries.add(recover);
    return () => void recoveries.delete(recover);
  }

  restart();
  return { call, status, restart, terminate, onRestart };
}

/** @param {number} progress @returns {Status} */
function loading(progress) {
  return { phase: "loading", progress, message: "Loading the rules" };
}

/**
 * Seconds are counted one by one, so that a device waking from sleep does not use them all up.
 * @param {Python} python @param {Sealed} request
 * @returns {Promise<Reply>}
 */
function ask(python, { text, patience }) {
  return new Promise((resolve, reject) => {
    let seconds = 0;
    const clock = setInterval(() => {
      seconds += 1;
      if (seconds < patience) return;
      clearInterval(clock);
      reject(new Error("Python stopped answering."));
    }, 1000);
    python
      .call(text)
      .then(JSON.parse)
      .then(resolve, reject)
      .finally(() => clearInterval(clock));
  });
}

/** The engine that plays the page's fight. */
export const engine = createEngine({ patience: PATIENCE_SECONDS });

/** Resolves the first time that the page's engine is ready. @type {Promise<void>} */
export const firstReady = new Promise((resolve) => {
  engine.status.subscribe(({ phase }) => phase === "ready" && resolve());
});

firstReady.then(keepSnapshot);
