/** The page's one path to the engine. */

import { engine } from "../engine/engine.js";
import { clearError, showError } from "./notices.js";
import { afterPaint } from "./paint.js";
import { typedDice } from "./preferences.js";
import { ready, showView } from "./view.js";

/** @import { Command, Reply } from "../engine/protocol.js" */
/** @typedef {{op: string} & Record<string, unknown>} Request */

/**
 * Sees each reply before the page does. What it returns, if anything, replaces the reply: to
 * retry, return `engine.call(request)`. Painting waits for it, so start slow work without awaiting.
 * @typedef {(reply: Reply, request: Request) => Reply | undefined | Promise<Reply | undefined>} ReplyHook
 */

/** @type {ReplyHook[]} */
const hooks = [];

/** @param {ReplyHook} hook */
export function addReplyHook(hook) {
  hooks.push(hook);
}

/**
 * Ask Python, and show the view or the error that comes back. It never rejects.
 * @param {string} op
 * @param {Record<string, unknown>} [args]
 * @param {{quiet?: boolean}} [options] With `quiet`, the caller deals with `reply.error`.
 * @returns {Promise<Reply>}
 */
export async function request(op, args = {}, { quiet = false } = {}) {
  const input = window.event instanceof UIEvent || window.event instanceof SubmitEvent;
  const start = input ? window.event?.timeStamp : undefined;
  const sent = { ...args, op };
  let reply = await engine.call(sent).catch(asReply);
  try {
    for (const hook of hooks) reply = (await hook(reply, sent)) ?? reply;
  } catch (error) {
    reply = { ...reply, ...asReply(error) };
  }
  if (reply.view) {
    if (start) clearError();
    showView(reply.view);
    ready.value = true;
    if (start) afterPaint(() => performance.measure("action", { start, detail: op }));
  }
  if (reply.error && !quiet) showError(reply.error.message);
  return reply;
}

/**
 * Take an action, with the app's dice or the user's own, as the user has chosen.
 * @param {Command} command
 * @param {{quiet?: boolean}} [options]
 */
export function act(command, options) {
  return request("play.act", { command, typed: typedDice.peek() }, options);
}

/**
 * @param {unknown} error
 * @returns {Reply}
 */
function asReply(error) {
  return { error: { message: error instanceof Error ? error.message : String(error) } };
}
