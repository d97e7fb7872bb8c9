/** Keeps the open fight stored: after each action, across tabs, and past the worker's end. */

import { computed, signal } from "@preact/signals";
import { engine } from "../engine/engine.js";
import { showError, toast } from "../state/notices.js";
import { addReplyHook, request } from "../state/request.js";
import { log, panel, question, scene, showView, tokens } from "../state/view.js";
import { attachments } from "./attachments.js";
import { Draft, unsaved } from "./draft.js";
import { rememberLast } from "./last.js";
import { news } from "./news.js";
import { markDeleted } from "./records.js";

/** @import { Reply, ViewPatch } from "../engine/protocol.js" */
/** @import { Request } from "../state/request.js" */

const MOST_ATTACHED = 12_000_000;
const FIRST_FETCH = 200;
/** Built files have a hash in their names. A view stored by another build may not fit this one. */
const BUILD = import.meta.url;

export const current = signal(/** @type {Draft | null} */ (null));
export const savingFault = computed(() => unsaved.value.map((d) => d.fault.value).find(Boolean));
/** Counts the writes of all tabs, so that a list can follow them. */
export const writes = signal(0);

const tabs = new BroadcastChannel("hard-turn:saves");
/** Drafts that Python has been asked to open, by key. @type {Map<string, Draft>} */
const offered = new Map();
let askedToPersist = false;

/** Resolves when no write is under way. */
export function settled() {
  return Promise.all(unsaved.peek().map((draft) => draft.writing));
}

/**
 * What Python needs in order to open a draft. If it does so, that draft becomes the current one.
 * @param {Draft} draft @param {{whole?: boolean}} [options]
 */
export async function offer(draft, options) {
  offered.set(draft.key, draft);
  return { key: draft.key, stored: await draft.stored(options) };
}

/** @param {Draft} draft @returns {Promise<Reply>} */
export function openDraft(draft) {
  return offer(draft).then(
    (offering) => request("saves.open", offering, { quiet: true }),
    (error) => ({ error }),
  );
}

/** Store a draft and tell the other tabs. @param {Draft} draft */
export async function store(draft) {
  const outcome = await draft.save(() => (draft === current.peek() ? viewOf(draft) : undefined));
  const isOpen = draft === current.peek();
  if (outcome === "vanished" && isOpen) {
    const { error } = await request("saves.salvage");
    if (!error) draft.release();
    if (!error) setAttachments(draft.attachments);
  } else if (outcome === "saved" || outcome === "forked") {
    if (isOpen) rememberLast({ key: draft.key });
    announce(draft.key);
    if (!askedToPersist) navigator.storage?.persist?.().catch(() => false);
    askedToPersist = true;
  }
  if (outcome === "forked") {
    const message = `“${draft.about.name}” was changed in another tab at the same time. Both versions are kept under Encounters.`;
    news.value = { message, urgent: true };
  }
  return outcome;
}

/** @param {string} key The record that has changed. */
export function announce(key) {
  writes.value += 1;
  tabs.postMessage(key);
}

/**
 * Keep something beside the open fight, or with null, stop keeping it.
 * @param {string} name @param {unknown} value Plain JSON.
 */
export function attach(name, value) {
  const { [name]: _, ...others } = attachments.peek();
  const all = value === null ? others : { ...others, [name]: value };
  if (JSON.stringify(all).length > MOST_ATTACHED) {
    throw new Error(`An encounter can keep ${MOST_ATTACHED / 1e6} MB of images at most.`);
  }
  setAttachments(all);
}

/** @param {Record<string, unknown>} all */
function setAttachments(all) {
  const draft = current.peek();
  if (!draft) return;
  attachments.value = all;
  draft.attach(all);
  store(draft);
}

/** @param {Draft} draft @returns {{build: string, patch: ViewPatch} | undefined} */
function viewOf(draft) {
  const shown = scene.peek();
  if (shown?.id !== draft.about.id) return undefined;
  const { lines, more } = log.peek();
  const latest = lines.slice(-60);
  const patch = {
    fresh: true,
    scene: shown,
    tokens: [...tokens.peek().values()],
    gone: [],
    log: { keys: latest.map((line) => line.key), lines: latest, more },
    panel: panel.peek(),
    question: question.peek(),
    trails: [],
  };
  return { build: BUILD, patch };
}

/** Paint a stored fight before Python has opened it. @param {Draft} draft */
export function paintStored(draft) {
  const view = /** @type {ReturnType<typeof viewOf>} */ (draft.view);
  if (view?.build !== BUILD) return;
  attachments.value = draft.attachments;
  showView(view.patch);
}

/** @param {import("./draft.js").Save} save @param {Request} asked */
function take(save, asked) {
  const { opening } = save;
  const before = current.peek();
  const draft = opening ? (offered.get(opening.key ?? "") ?? new Draft()) : before;
  if (!draft) return;
  const attached = draft.attachments;
  draft.take(save);
  if (opening) {
    offered.delete(draft.key);
    if (draft.key !== before?.key) news.value = null;
    current.value = draft;
    attachments.value = draft.attachments;
    const isSample = asked.op === "fights.example";
    rememberLast(isSample ? { example: String(asked.ruleset) } : { key: draft.key });
    if (draft.deleted) markDeleted(draft.key, false).catch(() => {});
    draft.deleted = false;
  }
  if (save.keep || attached !== draft.attachments) store(draft);
}

/**
 * Python holds only the steps near the present. When it wants another, fetch it and ask again.
 * @param {Reply} first @param {Request} asked
 */
async function withSteps(first, asked) {
  const draft = current.peek();
  let reply = first;
  let last;
  for (let span = FIRST_FETCH; draft && draft === current.peek(); span *= 4) {
    const wanted = stepWanted(reply);
    if (wanted === undefined || wanted === last) break;
    last = wanted;
    const texts = await draft.stepTexts(wanted - span, wanted + span);
    if (draft !== current.peek()) break;
    const loaded = await engine.call({ op: "saves.steps", texts, patience: 120 });
    reply = loaded.error ? loaded : await engine.call(asked);
  }
  if (reply.save) take(reply.save, asked);
  return reply;
}

/** @param {Reply} reply */
function stepWanted({ error }) {
  return /** @type {{step?: number} | undefined} */ (error)?.step;
}

/** Show what another tab has done to the fight that is open here. @param {string} key */
async function follow(key) {
  writes.value += 1;
  const open = current.peek();
  if (open?.key !== key || !open.isSaved) return;
  const theirs = await Draft.read(key).catch(() => null);
  if (!theirs || theirs.revision === open.revision || open !== current.peek()) return;
  const { error } = await openDraft(theirs);
  if (!error && theirs.about.stamp !== open.about.stamp) toast("Updated from another tab");
}

/** @param {import("../engine/engine.js").Call} call */
async function recover(call) {
  const draft = current.peek();
  if (!draft) return;
  /** @type {Reply} */
  const { view, error } = await draft.stored().then(
    (stored) => call({ op: "saves.open", key: draft.key, stored }),
    (fault) => ({ error: fault }),
  );
  if (view) showView(view);
  if (error) showError(`The encounter could not be opened again. ${error.message}`);
}

export function keepSaving() {
  addReplyHook((reply, asked) => {
    if (stepWanted(reply) !== undefined) return withSteps(reply, asked);
    if (reply.save) take(reply.save, asked);
    return undefined;
  });
  engine.onRestart(recover);
  let following = Promise.resolve();
  tabs.onmessage = ({ data }) => {
    following = following.then(() => follow(data));
  };
  addEventListener("beforeunload", (event) => savingFault.peek() && event.preventDefault());
}
