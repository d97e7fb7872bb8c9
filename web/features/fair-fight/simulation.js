/** Plays the fights in a worker of their own, which is thrown away when they end. */

import { createEngine } from "../../engine/engine.js";
import { run } from "./state.js";

/** @type {import("../../engine/engine.js").Engine | null} */
let worker = null;

/** @param {Partial<import("./state.js").Run>} change */
function update(change) {
  const before = run.peek();
  if (before) run.value = { ...before, ...change };
}

/** The figures so far are kept. */
export function cancel() {
  const ended = worker;
  worker = null;
  ended?.terminate();
  update({ running: false });
}

/** @param {import("./state.js").Setup} setup */
export async function start(setup) {
  cancel();
  const own = createEngine();
  worker = own;
  run.value = { setup, figures: null, running: true };
  /** @param {string} failure */
  const fail = (failure) => {
    if (worker !== own) return;
    update({ failure });
    cancel();
  };
  own.status.subscribe(({ phase, message }) => phase === "failed" && fail(message));

  const { position, terms } = setup;
  let reply = await own.call({ op: "fair_fight.begin", position, terms });
  for (let played = 0; played < terms.fights && !reply.error; played++) {
    reply = await own.call({ op: "fair_fight.play" });
    if (worker === own && reply.result) update({ figures: reply.result });
  }
  if (reply.error) fail(reply.error.message);
  else if (worker === own) cancel();
}
