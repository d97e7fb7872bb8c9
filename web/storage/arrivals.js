/** Opening a link or a file. Python reads it, and says how it stands to the fights kept here. */

import { closeDialogs } from "../state/dialogs.js";
import { clearError, showError, toast } from "../state/notices.js";
import { request } from "../state/request.js";
import { Draft } from "./draft.js";
import { fileAsBase64, LONG_WORK } from "./files.js";
import { listEncounters } from "./list.js";
import { news } from "./news.js";
import { current, offer, openDraft, settled } from "./saving.js";

/** @import { Reply } from "../engine/protocol.js" */

const QUIET = { quiet: true };

/** Python holds one arrival at a time. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @template T @param {() => Promise<T>} task */
function inTurn(task) {
  const done = queue.then(task, task);
  queue = done;
  return done;
}

/** @param {string} text @returns {Promise<Reply>} */
export function openLink(text) {
  return inTurn(async () => {
    const read = await request("arrivals.link", { text }, QUIET);
    return read.error ? read : place(read.result, false);
  }).catch((error) => ({ error }));
}

/** An encounter's file, or a backup. @param {File} file */
export async function openFile(file) {
  const { error } = await inTurn(() => readFile(file)).catch((fault) => ({ error: fault }));
  if (error) showError(`${file.name} cannot be opened. ${error.message}`);
}

/** @param {File} file @returns {Promise<Reply>} */
async function readFile(file) {
  const base64 = await fileAsBase64(file);
  const read = await request("arrivals.file", { base64, ...LONG_WORK }, QUIET);
  if (read.error) return read;
  if (!read.result.backup) return place(read.result, true);
  await (await import("./backup.js")).restore(read.result.backup);
  return {};
}

/** @param {{id: string, audience: string}} arrival @param {boolean} fromFile */
async function place({ id, audience }, fromFile) {
  await settled();
  const family = (await listEncounters()).filter(({ about }) => about?.id === id);
  const alike = family.filter(({ about }) => about.audience === audience);
  const drafts = (await Promise.all(alike.map(({ key }) => Draft.read(key)))).filter((d) => !!d);
  /** @param {boolean} whole */
  const ask = async (whole) => {
    const relatives = await Promise.all(drafts.map((draft) => offer(draft, { whole })));
    return request("arrivals.place", { relatives, from_file: fromFile, ...LONG_WORK }, QUIET);
  };
  let reply = await ask(false);
  if (reply.result?.relation === "unsure") reply = await ask(true);
  if (reply.result?.relation === "unsure") {
    // Steps are missing from storage. Those records are left alone.
    drafts.length = 0;
    reply = await ask(true);
  }
  if (reply.error) return reply;
  clearError();
  closeDialogs();
  tell(reply.result, fromFile ? "file" : "link");
  const own = family.find(({ about }) => audience === "players" && about.audience === "gm");
  if (own) offerOwn(own.key);
  return reply;
}

/** @param {{relation: string, other?: number}} placed @param {string} what */
function tell({ relation, other }, what) {
  const draft = current.peek();
  /** @param {string} message @param {string} label */
  const offerOther = (message, label) => {
    const run = () => draft === current.peek() && request("saves.go_to", { step: other });
    news.value = { message, action: { label, run } };
  };
  news.value = null;
  if (relation === "later") toast(`Carried forward to the position in this ${what}`);
  if (relation === "earlier") {
    offerOther("You have played on since this link was made.", "Go to the link's position");
  }
  if (relation === "returned") {
    offerOther("You have played on since this file was saved.", "Go to the later position");
  }
  if (relation === "beside") {
    const message = `This ${what} differs from the encounter that you have. Both are kept under Encounters.`;
    news.value = { message };
  }
}

/** @param {string} key */
function offerOwn(key) {
  const run = async () => {
    const draft = await Draft.read(key);
    const { error } = draft ? await openDraft(draft) : {};
    if (error) showError(error.message);
  };
  news.value = {
    message: "Your own encounter holds more than this, and is untouched.",
    action: { label: "Back to it", run },
  };
}
