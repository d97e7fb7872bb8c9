/** What can be done to an encounter in the list. Each throws an Error that says why it failed. */

import { closeDialogs } from "../../state/dialogs.js";
import { request } from "../../state/request.js";
import { explain } from "../../storage/database.js";
import { Draft } from "../../storage/draft.js";
import { downloadDraft, LONG_WORK } from "../../storage/files.js";
import { listEncounters } from "../../storage/list.js";
import { eraseRecord, markDeleted } from "../../storage/records.js";
import { announce, current, openDraft, settled, store } from "../../storage/saving.js";
import { openSample, reportUnreadable } from "../../storage/start.js";

/** @param {string} key */
async function draftOf(key) {
  await settled();
  const open = current.peek();
  const draft = open?.key === key ? open : await Draft.read(key);
  if (!draft) throw new Error("That encounter is no longer in this browser.");
  return draft;
}

/** @param {string} op @param {Record<string, unknown>} args */
async function ask(op, args) {
  const { result, error } = await request(op, args, { quiet: true });
  if (error) throw new Error(error.message);
  return result;
}

/** @param {string} key */
export async function open(key) {
  const draft = await draftOf(key);
  const { error } = await openDraft(draft);
  if (error) reportUnreadable(draft, error.message);
  closeDialogs();
}

/** @param {string} key @param {string} name */
export async function rename(key, name) {
  const draft = await draftOf(key);
  if (name.trim() === draft.about?.name) return;
  const isOpen = draft === current.peek();
  draft.take(await ask("saves.renamed", { key, stored: await draft.stored(), name }));
  const stored = store(draft);
  if (isOpen) await openDraft(draft);
  await stored;
}

/** @param {string} key */
export async function copy(key) {
  const original = await draftOf(key);
  const draft = new Draft();
  const stored = await original.stored({ whole: true });
  draft.take(await ask("saves.copied", { stored, ...LONG_WORK }));
  draft.attach(original.attachments);
  await store(draft);
}

/** @param {string} key */
export async function download(key) {
  await downloadDraft(await draftOf(key));
}

/** @param {string} key @param {boolean} deleted */
export async function setDeleted(key, deleted) {
  const draft = await draftOf(key);
  draft.deleted = deleted;
  if (draft.isSaved) await markDeleted(key, deleted).catch(explain);
  if (deleted && draft === current.peek()) await openAnother();
  announce(key);
}

async function openAnother() {
  const next = (await listEncounters()).find((listing) => !listing.deleted);
  if (!next || (await openDraft(await draftOf(next.key))).error) await openSample();
}

/** @param {string} key */
export async function erase(key) {
  const draft = await draftOf(key);
  if (draft.revision || draft.isSaved) await eraseRecord(key).catch(explain);
  draft.release();
  announce(key);
}
